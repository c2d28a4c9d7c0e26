package dev.precedent.eval;

import dev.precedent.engine.api.Runs;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.chat.Message;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.TrialResult;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Runs one case in one arm through the real pipeline. Each trial has a project of its own, so none teaches another.
record Trials(EvalSpace space, Suite suite, Case given, EvalSpace.Specimen specimen) {
    /// A result, and the story behind it.
    record Tried(TrialResult result, String transcript) {}

    /// Throws a service's fault, which says nothing about the arm.
    Tried run(Arm arm, TrialModel model) {
        Run run = conduct(arm, model);
        Trace trace = run.trace();
        String first = trace.all(RunEvent.Edited.class).stream()
                .findFirst()
                .map(RunEvent.Edited::diff)
                .orElse("");
        try (var grader = new Grader(given, specimen, space.parsers())) {
            Grader.Grade grade = grader.hidden(trace.diff());
            boolean passedFirst = (first.equals(trace.diff()) ? grade : grader.hidden(first)).passed();
            TrialResult result = result(arm, run, grade.passed(), passedFirst, model);
            return new Tried(result, Transcript.of(given, result, trace, grade.output()));
        }
    }

    private Run conduct(Arm arm, TrialModel model) {
        List<String> nearest = arm == Arm.SIMILAR ? nearest(model) : List.of();
        try (EvalSpace.Scratch project = space.open(specimen, () -> model)) {
            var teacher = new Teacher(project);
            switch (arm) {
                case NONE -> {}
                case SIMILAR -> teacher.dictate(nearest);
                case FULL -> teacher.teach(suite, given);
                case GUARDS -> {
                    teacher.teach(suite, given);
                    teacher.promoteGuards();
                }
                case CEILING ->
                    teacher.dictate(Stream.of(given.key().rule())
                            .filter(rule -> !rule.isEmpty())
                            .toList());
            }
            List<String> pinned =
                    arm == Arm.CEILING ? List.copyOf(given.key().right().keySet()) : List.of();
            Runs runs = project.session().runs();
            RunId id = runs.start(
                            new RunRequest(given.task(), arm != Arm.NONE, Teacher.CLIENT, null, pinned, null, null))
                    .runId();
            Run run = runs.await(id, ChronoUnit.YEARS.getDuration());
            RunSummary ended = run.summary();
            if (ended.fault() == PrecedentException.Kind.UNAVAILABLE
                    || !(ended.status().isJudgeable() || ended.status() == RunStatus.ERROR)) {
                throw PrecedentException.unavailable(ended.message());
            }
            return run;
        }
    }

    private List<String> nearest(TrialModel model) {
        try (EvalSpace.Scratch taught = space.open(specimen, () -> model)) {
            new Teacher(taught).teach(suite, given);
            return Reaches.nearest(taught, given.task()).stream()
                    .map(near -> near.item().statement().chosen())
                    .toList();
        }
    }

    private TrialResult result(Arm arm, Run run, boolean passed, boolean passedFirst, TrialModel model) {
        Trace trace = run.trace();
        Case.Key key = given.key();
        List<String> changed = run.summary().changedFiles();
        return new TrialResult(
                given.id(),
                given.fingerprint(),
                given.labels(),
                arm,
                passed,
                passedFirst,
                run.summary().status(),
                trace.attempts(),
                changed,
                key.right().isEmpty() ? null : key.right().keySet().equals(Set.copyOf(changed)),
                Grader.repeatsMistake(given, trace.diff()),
                CasePhrases.among(key.lesson(), sent(trace.of(AgentId.IMPLEMENT).all(RunEvent.Thinking.class))),
                CasePhrases.among(key.superseded(), sent(trace.all(RunEvent.Thinking.class))),
                new TrialResult.Cost(
                        trace.all(RunEvent.Replied.class).size(),
                        model.reusedReplies(),
                        trace.promptTokens(),
                        trace.outputTokens(),
                        trace.totalMillis(),
                        trace.modelMillis()));
    }

    private static Stream<String> sent(List<RunEvent.Thinking> steps) {
        return steps.stream()
                .flatMap(step -> Stream.ofNullable(step.prompt()))
                .flatMap(prompt -> prompt.messages().stream())
                .map(Message::text);
    }
}
