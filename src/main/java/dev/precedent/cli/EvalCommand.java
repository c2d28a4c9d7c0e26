package dev.precedent.cli;

import dev.precedent.cli.page.EvalPages;
import dev.precedent.cli.page.SuitePages;
import dev.precedent.cli.terminal.Style;
import dev.precedent.engine.api.Evals;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.eval.Arm;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.EvalOptions;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.eval.Report;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.Validity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "eval",
        customSynopsis = "precedent eval [OPTIONS] [SUITE]",
        description = {
            "Measure what memory is worth, on a suite of tasks.",
            "Each case runs with no memory, with the nearest memories pasted in, and with all of Precedent, in scratch projects that leave your knowledge alone. Ctrl-C stops it, and the same command goes on from there."
        },
        footer = {
            "  precedent eval",
            "  precedent eval --part tuning --arms none,full --reuse-replies",
            "  precedent eval --replay 5",
            "  precedent eval --validate --trust my-suite"
        })
final class EvalCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(arity = "0..1", paramLabel = "SUITE", description = "A suite's folder. Without it, the built-in suite.")
    @Nullable
    Path folder;

    @Option(
            names = "--arms",
            split = ",",
            paramLabel = "ARM",
            description = "Any of none, similar, full, guards and ceiling. Without it, the first three.")
    List<Arm> arms = new ArrayList<>();

    @Option(
            names = "--cases",
            split = ",(?![^{]*})",
            splitSynopsisLabel = ",",
            paramLabel = "ID",
            description = "Only these cases: ids or globs.")
    List<String> cases = new ArrayList<>();

    @Option(names = "--part", paramLabel = "PART", description = "tuning, held-out or all.")
    CaseFilter.Portion part = CaseFilter.Portion.ALL;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "The model's seed; 1 without it.")
    int seed = 1;

    @Option(names = "--fresh", description = "Run again the trials that have a result.")
    boolean fresh;

    @Option(
            names = "--reuse-replies",
            description = "Keep the model's replies, and answer the same request from them. Such trials are not timed.")
    boolean reuseReplies;

    @Option(names = "--reach", description = "Only show what recall offers for each case. Needs no model.")
    boolean reach;

    @Option(
            names = "--validate",
            description = "Only try each case's own solutions against its checks. Needs no model.")
    boolean validate;

    @Option(
            names = "--replay",
            arity = "0..1",
            fallbackValue = "10",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "In place of a suite, this project's last N judged runs; 10 without N.")
    @Nullable
    Integer replay;

    @Option(names = "--trust", description = "Allow the suite's commands to run on this machine.")
    boolean trust;

    EvalCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        if (Collections.frequency(List.of(reach, validate, replay != null), true) > 1) {
            throw PrecedentException.badInput("Give only one of --reach, --validate and --replay.");
        }
        if (replay != null && folder != null) {
            throw PrecedentException.badInput("--replay takes its cases from the project. Leave out the suite.");
        }
        Evals evals = call.precedent().evals();
        Suite suite = replay == null ? evals.suite(folder) : evals.replay(call.folder(), replay, call.progress());
        var filter = new CaseFilter(List.copyOf(cases), part);
        if (reach) {
            List<Reach> reaches = evals.reach(suite, filter, call.progress());
            return Answer.of(reaches, page -> SuitePages.reach(page, reaches, part));
        }
        requireConsent(suite, filter);
        return validate ? validated(evals.validate(suite, filter, call.progress())) : run(evals, suite, filter);
    }

    private Answer run(Evals evals, Suite suite, CaseFilter filter) {
        var options = new EvalOptions(filter, arms.isEmpty() ? Arm.USUAL : arms, seed, fresh, reuseReplies);
        Results results = evals.run(suite, options, new EvalWatch(call, part));
        Report report = Report.of(results);
        Answer answer = Answer.of(report, page -> EvalPages.report(page, report, part));
        return results.isWhole()
                ? answer
                : answer.ending(
                        ExitStatus.UNAVAILABLE,
                        "A service's fault kept %s from ending. The same command, without --fresh, tries again."
                                .formatted(Words.count(
                                        results.planned() - results.trials().size(), "trial")));
    }

    private static Answer validated(List<Validity> cases) {
        Answer answer = Answer.of(cases, page -> SuitePages.validity(page, cases));
        return cases.stream().allMatch(each -> each.problems().isEmpty())
                ? answer
                : answer.ending(ExitStatus.FAILED, "The suite has cases that are not valid.");
    }

    private void requireConsent(Suite suite, CaseFilter filter) {
        List<String> commands = suite.needingConsent(filter);
        if (trust || commands.isEmpty()) {
            return;
        }
        if (call.terminal().canAsk()) {
            call.tell(page -> page.heading("This suite runs these commands, and the scripts that they name")
                    .verbatim("  ", Style.PLAIN, String.join("\n", commands)));
        }
        if (!call.confirm("Run them on this machine?")) {
            throw PrecedentException.badInput(
                    "The suite's commands would run on this machine: %s. If they and its scripts are safe, add --trust."
                            .formatted(String.join("; ", commands)));
        }
    }
}
