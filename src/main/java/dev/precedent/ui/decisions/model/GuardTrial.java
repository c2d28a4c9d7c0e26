package dev.precedent.ui.decisions.model;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.Glob;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/// A guard as it is being typed, tried at every key on the diff of a real run.
public final class GuardTrial {
    private static final int RUNS_OFFERED = 20;

    private final WindowContext context;
    private final Decision decision;
    private final StringProperty glob = new SimpleStringProperty();
    private final ObjectProperty<Guard.Kind> kind = new SimpleObjectProperty<>();
    private final StringProperty pattern = new SimpleStringProperty();
    private final ObjectProperty<Guard.Reads> reads = new SimpleObjectProperty<>();
    private final StringProperty when = new SimpleStringProperty();
    private final ObjectProperty<Guard.Within> within = new SimpleObjectProperty<>();
    private final StringProperty fix = new SimpleStringProperty();
    private final ObjectProperty<Optional<GuardReach>> reach = new SimpleObjectProperty<>(Optional.empty());
    private final Guard start;
    private final ObjectProperty<Optional<RunSummary>> run = new SimpleObjectProperty<>();
    private final ObjectProperty<Tried> tried =
            new SimpleObjectProperty<>(Tried.saying(Tone.NEUTRAL, "Reading the change…"));
    private final ObjectProperty<Loaded> loaded = new SimpleObjectProperty<>(new Loaded("", new Diff(List.of())));

    /// What Verify would have made of the run's change.
    public record Tried(Tone tone, String words, List<GuardViolation> violations) {
        static Tried saying(Tone tone, String words) {
            return new Tried(tone, words, List.of());
        }
    }

    private record Loaded(String text, Diff diff) {}

    public GuardTrial(WindowContext context, Decision decision) {
        this.context = context;
        this.decision = decision;
        start = requireNonNullElse(
                decision.curation().guard(), new Guard(likelyGlob(decision), Guard.Kind.FORBIDDEN, ""));
        glob.set(start.glob());
        kind.set(start.kind());
        pattern.set(start.pattern());
        reads.set(start.reads());
        Optional<Guard.When> condition = Optional.ofNullable(start.when());
        when.set(condition.map(Guard.When::pattern).orElse(""));
        within.set(condition.map(Guard.When::within).orElse(Guard.Within.DECLARATION));
        fix.set(requireNonNullElse(start.fix(), ""));
        run.set(withChanges()
                .filter(each ->
                        each.runId().value().equals(decision.origin().source().ref()))
                .findFirst()
                .or(() -> withChanges().findFirst()));
        Consumer<String> failed = reason -> tried.set(Tried.saying(Tone.WARNING, reason));
        var trial = new Refresher<>(context.calls(), this::trial, tried::set, failed);
        var reading = new Refresher<>(
                context.calls(),
                this::reading,
                read -> {
                    loaded.set(read);
                    trial.request();
                },
                failed);
        var counting = new Refresher<>(context.calls(), this::counting, reach::set, _ -> reach.set(Optional.empty()));
        Stream.<ObservableValue<?>>of(glob, kind, pattern, reads, when, within, fix)
                .forEach(input -> input.subscribe((_, _) -> {
                    trial.request();
                    counting.request();
                }));
        counting.request();
        run.subscribe(_ -> reading.request());
    }

    public StringProperty glob() {
        return glob;
    }

    public ObjectProperty<Guard.Kind> kind() {
        return kind;
    }

    public StringProperty pattern() {
        return pattern;
    }

    public ObjectProperty<Guard.Reads> reads() {
        return reads;
    }

    public StringProperty when() {
        return when;
    }

    public ObjectProperty<Guard.Within> within() {
        return within;
    }

    public StringProperty fix() {
        return fix;
    }

    /// Nothing while the guard is not valid.
    public ObservableValue<Optional<GuardReach>> reach() {
        return reach;
    }

    public ObjectProperty<Optional<RunSummary>> run() {
        return run;
    }

    public List<Optional<RunSummary>> runs() {
        return withChanges().limit(RUNS_OFFERED).map(Optional::of).toList();
    }

    public ObservableValue<Diff> diff() {
        return loaded.map(Loaded::diff);
    }

    public ObservableValue<Tried> tried() {
        return tried;
    }

    /// Stores the guard as it is typed.
    ///
    /// @param binding whether to promote the rule too
    public void save(Curating curating, boolean binding, Runnable then) {
        Guard guard = typed();
        Decisions decisions = context.session().decisions();
        write(curating, "Saved the guard", then, () -> {
            decisions.guard(decision.decisionId(), guard);
            if (binding) {
                decisions.promote(decision.decisionId());
            }
        });
    }

    public void remove(Curating curating, Runnable then) {
        write(
                curating,
                "Removed the guard",
                then,
                () -> context.session().decisions().guard(decision.decisionId(), null));
    }

    private void write(Curating curating, String done, Runnable then, Runnable work) {
        context.calls()
                .call(
                        () -> curating.track(List.of(decision.decisionId()), work),
                        changes -> {
                            then.run();
                            curating.offerUndo(done, changes);
                        },
                        reason -> tried.set(Tried.saying(Tone.DANGER, reason)));
    }

    private Supplier<Loaded> reading() {
        Optional<RunId> id = run.get().map(RunSummary::runId);
        return () -> {
            String text = id.map(context.session().runs()::get)
                    .map(found -> found.trace().diff())
                    .orElse("");
            return new Loaded(text, Diff.parse(text));
        };
    }

    private Supplier<Tried> trial() {
        Guard guard = typed();
        Loaded change = loaded.get();
        return () -> guard.pattern().isEmpty() && guard.kind() != Guard.Kind.NEVER_EDIT
                ? Tried.saying(
                        Tone.NEUTRAL, "Type code with holes, or a regular expression, to see what it would catch.")
                : verdict(guard, change.diff(), context.session().decisions().tryGuard(guard, change.text()));
    }

    private Supplier<Optional<GuardReach>> counting() {
        Guard guard = typed();
        return () -> Optional.of(context.session().decisions().reachOf(decision.decisionId(), guard));
    }

    private static Tried verdict(Guard guard, Diff diff, List<GuardViolation> violations) {
        if (!violations.isEmpty()) {
            return new Tried(
                    Tone.DANGER,
                    "Verify would turn this change down: " + Words.count(violations.size(), "violation") + ".",
                    violations);
        } else if (diff.files().isEmpty()) {
            return Tried.saying(Tone.NEUTRAL, "The pattern is valid. There is no change to try it on yet.");
        }
        return diff.paths().stream().anyMatch(new Glob(guard.glob())::matches)
                ? Tried.saying(Tone.SUCCESS, "This change would pass.")
                : Tried.saying(Tone.NEUTRAL, "This change touches no file that the guard covers.");
    }

    private Guard typed() {
        if (kind.get() == Guard.Kind.NEVER_EDIT) {
            return Guard.neverEdit(glob.get().strip());
        }
        boolean conditional = kind.get() == Guard.Kind.REQUIRED && !when.get().isBlank();
        // An empty field cannot say "take it out", so such a rewrite is kept for as long as the field stays empty.
        boolean rewrites = !fix.get().isEmpty() || "".equals(start.fix());
        return new Guard(
                glob.get().strip(),
                kind.get(),
                pattern.get(),
                reads.get(),
                conditional ? new Guard.When(when.get(), within.get()) : null,
                reads.get() == start.reads() ? start.unless() : List.of(),
                rewrites ? fix.get() : null,
                Guard.Making.WRITTEN);
    }

    private Stream<RunSummary> withChanges() {
        return context.state()
                .runs()
                .newestFirst()
                .filter(each -> !each.changedFiles().isEmpty());
    }

    private static String likelyGlob(Decision decision) {
        return decision.origin().files().stream()
                .map(Texts::fileName)
                .filter(name -> name.lastIndexOf('.') > 0)
                .map(name -> "**/*" + name.substring(name.lastIndexOf('.')))
                .findFirst()
                .orElse("**");
    }
}
