package dev.precedent.ui.decisions.model;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.ui.page.WindowContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/// The texts of a decision that is being written or edited. Whatever goes wrong, what was typed stays.
public final class DecisionForm {
    private final WindowContext context;
    private final Decisions decisions;
    private final StringProperty question = new SimpleStringProperty("");
    private final StringProperty chosen = new SimpleStringProperty("");
    private final StringProperty reasoning = new SimpleStringProperty("");
    private final ObjectProperty<Optional<AgentId>> agent = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty scope = new SimpleStringProperty("");
    private final BooleanProperty golden = new SimpleBooleanProperty();
    private final StringProperty failure = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Statement>> theirs = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty saving = new SimpleBooleanProperty();
    private Statement seen;

    private record Saved(Statement before, Statement after, boolean refused) {}

    public DecisionForm(WindowContext context, Statement start) {
        this.context = context;
        decisions = context.session().decisions();
        seen = start;
        question.set(start.hasQuestion() ? start.question() : "");
        chosen.set(start.chosen());
        reasoning.set(start.reasoning());
    }

    public StringProperty question() {
        return question;
    }

    public StringProperty chosen() {
        return chosen;
    }

    public StringProperty reasoning() {
        return reasoning;
    }

    /// Empty to let the router choose.
    public ObjectProperty<Optional<AgentId>> agent() {
        return agent;
    }

    /// Globs, with commas between them.
    public StringProperty scope() {
        return scope;
    }

    public BooleanProperty golden() {
        return golden;
    }

    public ObservableValue<String> failure() {
        return failure;
    }

    /// What somebody else saved meanwhile, once it has clashed with this edit.
    public ObservableValue<Optional<Statement>> theirs() {
        return theirs;
    }

    public ObservableValue<Boolean> saving() {
        return saving;
    }

    public void record(Consumer<Decision> then) {
        Statement typed = typed();
        AgentId owner = agent.get().orElse(null);
        boolean promoted = golden.get();
        String globs = scope.get();
        save(
                () -> decisions.record(new Decisions.NewDecision(
                        typed,
                        Source.PERSON,
                        owner,
                        promoted,
                        null,
                        List.of(),
                        Scope.checked(List.of(globs)),
                        Samples.NONE)),
                then);
    }

    public void edit(DecisionId id, Runnable then) {
        Decisions.Edit edit = editOf(seen, typed());
        save(() -> attempt(id, edit), saved -> {
            if (saved.refused()) {
                rebase(saved.after());
                return;
            }
            then.run();
            if (!saved.before().equals(saved.after())) {
                context.toasts()
                        .undoable(
                                "Saved the decision",
                                () -> context.calls()
                                        .run(() -> decisions.edit(id, editOf(saved.after(), saved.before()))));
            }
        });
    }

    private Saved attempt(DecisionId id, Decisions.Edit edit) {
        Statement before = decisions.get(id).statement();
        try {
            return new Saved(before, decisions.edit(id, edit).statement(), false);
        } catch (PrecedentException e) {
            Statement now = decisions.get(id).statement();
            if (e.kind() != PrecedentException.Kind.CONFLICT || now.equals(edit.seen())) {
                throw e;
            }
            return new Saved(before, now, true);
        }
    }

    /// Takes over their words where this person typed none, so that the next save undoes nothing unseen.
    private void rebase(Statement stored) {
        Map.<StringProperty, Function<Statement, String>>of(
                        question, Statement::question, chosen, Statement::chosen, reasoning, Statement::reasoning)
                .forEach((field, text) -> {
                    if (field.get().strip().equals(text.apply(seen))) {
                        field.set(text.apply(stored));
                    }
                });
        seen = stored;
        theirs.set(Optional.of(stored));
        failure.set(
                "Somebody else changed this decision meanwhile. Nothing was saved: combine the two and save again.");
    }

    private <T> void save(Supplier<T> work, Consumer<T> then) {
        if (saving.get()) {
            return;
        }
        saving.set(true);
        failure.set("");
        context.calls()
                .call(
                        work,
                        result -> {
                            saving.set(false);
                            then.accept(result);
                        },
                        reason -> {
                            saving.set(false);
                            failure.set(reason);
                        });
    }

    private Statement typed() {
        return new Statement(question.get().isBlank() ? chosen.get() : question.get(), chosen.get(), reasoning.get());
    }

    private static Decisions.Edit editOf(Statement from, Statement to) {
        return new Decisions.Edit(to.question(), to.chosen(), to.reasoning(), from);
    }
}
