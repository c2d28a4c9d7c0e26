package dev.precedent.eval;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Transfers;
import dev.precedent.model.Cancelled;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.Teaching;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Memories;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// Gives a scratch project its past, through the use cases by which a real one gets it.
record Teacher(EvalSpace.Scratch project) {
    /// How runs name this front door.
    static final String CLIENT = "eval";

    void teach(Suite suite, Case given) {
        Optional.ofNullable(suite.background()).ifPresent(this::importAll);
        var learned = new ArrayList<Optional<DecisionId>>();
        for (Teaching teaching : given.taught()) {
            switch (teaching) {
                case Teaching.Decided decided -> learned.add(Optional.of(decide(decided, learned)));
                case Teaching.Judged judged -> learned.add(judge(judged));
                case Teaching.Remembered(Memories memories) -> project.archive().restore(memories);
            }
        }
    }

    void promoteGuards() {
        project.knowledge()
                .guarded()
                .forEach(rule -> project.session().decisions().promote(rule.decisionId()));
    }

    /// Gives it these rules alone, as golden ones for every file. The best comes first.
    void dictate(List<String> rules) {
        for (String rule : rules.reversed()) {
            project.session()
                    .decisions()
                    .record(Decisions.NewDecision.rule(rule, true, Scope.EVERYWHERE, Samples.NONE));
        }
    }

    private void importAll(Path background) {
        Transfers.Imported imported;
        try {
            // The importer reads real files, and the built-in suite may lie in a jar.
            Path copy = Files.createTempFile("precedent-background", ".jsonl");
            try {
                Files.write(copy, Files.readAllBytes(background));
                imported = project.session().transfers().importFrom(List.of(copy), Progress.SILENT);
            } finally {
                Files.delete(copy);
            }
        } catch (IOException e) {
            Cancelled.check();
            throw PrecedentException.unavailable("Cannot copy %s (%s).".formatted(background, e.getMessage()), e);
        }
        if (!imported.skipped().isEmpty()) {
            throw PrecedentException.badInput("%s cannot be imported: %s"
                    .formatted(
                            background.getFileName(),
                            imported.skipped().getFirst().reason()));
        }
    }

    private DecisionId decide(Teaching.Decided decided, List<Optional<DecisionId>> earlier) {
        return project.session()
                .decisions()
                .record(new Decisions.NewDecision(
                        decided.statement(),
                        Source.PERSON,
                        decided.agent(),
                        decided.golden(),
                        decided.supersedes() == 0
                                ? null
                                : earlier.get(decided.supersedes() - 1)
                                        .orElseThrow(() -> PrecedentException.badInput(
                                                "Entry %d teaches nothing that could be superseded."
                                                        .formatted(decided.supersedes()))),
                        List.of(),
                        decided.scope(),
                        Samples.NONE))
                .decisionId();
    }

    /// Returns the correction, or without one the decision of the run's expert.
    private Optional<DecisionId> judge(Teaching.Judged judged) {
        Example edit = judged.edit();
        var run = new PastRun(project, edit, null);
        Optional<DecisionId> approach = run.decide(judged.approach());
        run.endWith(judged.verdict(), judged.note());
        Optional<Decision> correction =
                project.knowledge().remarksOn(run.id()).corrections().stream().findFirst();
        if (!judged.retry().isEmpty()) {
            var retry = new PastRun(
                    project, new Example(edit.task(), edit.path(), edit.before(), judged.retry()), run.id());
            correction.ifPresentOrElse(retry::follow, () -> retry.decide(""));
            retry.endWith(Result.SUCCESS, Note.NONE);
        }
        return correction.map(Decision::decisionId).or(() -> approach);
    }
}
