package dev.precedent.ui.run.model;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.RunId;
import dev.precedent.model.run.ImplementerKind;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.project.TrustSheet;
import dev.precedent.ui.state.LiveTable;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.kordamp.ikonli.feather.Feather;

/// The task being typed, and those that came before it.
public final class TaskModel {
    private static final int REMEMBERED = 12;

    private final WindowContext context;
    private final Consumer<RunId> started;
    private final StringProperty text = new SimpleStringProperty("");
    private final BooleanProperty useMemory = new SimpleBooleanProperty(true);
    private final BooleanProperty starting = new SimpleBooleanProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private final ObjectProperty<List<String>> suggestions = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<String>> pinned = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<ImplementerKind>> implementer = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<RunSummary>> following = new SimpleObjectProperty<>(Optional.empty());
    private final Command run;

    public TaskModel(WindowContext context, Consumer<RunId> started) {
        this.context = context;
        this.started = started;
        StringBinding obstacle = Bindings.createStringBinding(
                this::whyNot, text, starting, context.state().connected());
        run = context.commands()
                .add(Command.of("Run the task", Feather.ARROW_UP, this::start)
                        .on("Shortcut+Enter")
                        .unless(obstacle));
        text.subscribe((_, _) -> failure.set(""));
        // Broken settings have a banner of their own.
        context.calls().call(context.session().settings()::suggestedTasks, suggestions::set, _ -> {});
    }

    public StringProperty text() {
        return text;
    }

    public BooleanProperty useMemory() {
        return useMemory;
    }

    public ObservableValue<List<String>> pinned() {
        return pinned;
    }

    /// Takes a path as [Runs#pinnable] spells it.
    public void pin(String path) {
        pinned.set(
                Stream.concat(pinned.get().stream(), Stream.of(path)).distinct().toList());
    }

    public void unpin(String path) {
        pinned.set(pinned.get().stream().filter(each -> !each.equals(path)).toList());
    }

    /// Nothing, to leave the choice to the model's profile.
    public ObjectProperty<Optional<ImplementerKind>> implementer() {
        return implementer;
    }

    /// The run that the text will follow up, or nothing for a new task.
    public ObjectProperty<Optional<RunSummary>> following() {
        return following;
    }

    /// Why the task did not start, or an empty string. The text stays, to be sent again.
    public ObservableValue<String> failure() {
        return failure;
    }

    public ObservableValue<List<String>> suggestions() {
        return suggestions;
    }

    public Command run() {
        return run;
    }

    /// Earlier tasks, latest first.
    public ObservableValue<List<String>> history() {
        LiveTable<RunId, RunSummary> runs = context.state().runs();
        return runs.revision()
                .map(_ -> runs.newestFirst()
                        .map(summary -> summary.request().task())
                        .distinct()
                        .limit(REMEMBERED)
                        .toList());
    }

    /// Steps through the history as a shell does, unless that would overwrite typing. Returns whether it did.
    public boolean browse(int older) {
        List<String> history = history().getValue();
        int at = history.indexOf(text.get());
        int next = at + older;
        if ((at < 0 && !text.get().isEmpty()) || next < -1 || next >= history.size()) {
            return false;
        }
        text.set(next < 0 ? "" : history.get(next));
        return true;
    }

    private String whyNot() {
        if (!context.state().connected().get()) {
            return "MongoDB is not answering.";
        }
        return starting.get() ? "The task is starting." : text.get().isBlank() ? "Type a task first." : "";
    }

    private void start() {
        String typed = text.get();
        Runs runs = context.session().runs();
        var fresh = new RunRequest(
                typed,
                useMemory.get(),
                RunActions.CLIENT,
                null,
                pinned.get(),
                implementer.get().orElse(null),
                null);
        Optional<RunId> earlier = following.get().map(RunSummary::runId);
        Supplier<RunSummary> request = () -> earlier.isPresent()
                ? runs.followUp(earlier.get(), typed, fresh.files(), RunActions.CLIENT)
                : runs.start(fresh);
        failure.set("");
        TrustSheet.require(context, () -> submit(request, typed), failure::set);
    }

    private void submit(Supplier<RunSummary> request, String typed) {
        if (starting.get()) {
            return;
        }
        starting.set(true);
        context.calls()
                .call(
                        request,
                        queued -> {
                            starting.set(false);
                            text.set(text.get().equals(typed) ? "" : text.get());
                            pinned.set(List.of());
                            following.set(Optional.empty());
                            started.accept(queued.runId());
                        },
                        reason -> {
                            starting.set(false);
                            failure.set(reason);
                        });
    }
}
