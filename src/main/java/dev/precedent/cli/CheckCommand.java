package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.page.GuardPages;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.shape.CheckShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Judgement;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = {
            "Try the guards on the lines that changed. It needs no model and starts no database.",
            "By default it compares your files, untracked ones included, with HEAD. It exits with 1 if a binding guard is broken."
        },
        footer = {
            "  precedent check",
            "  precedent check --base origin/main --format github",
            "  precedent check --all --fix src"
        })
final class CheckCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(paramLabel = "PATH", description = "Only these files and folders.")
    List<String> paths = List.of();

    @Option(names = "--staged", description = "Only what is staged for the next commit.")
    boolean staged;

    @Option(
            names = "--base",
            paramLabel = "REF",
            description = "All that has changed since this branch parted from REF.")
    @Nullable
    String base;

    @Option(names = "--all", description = "Every line, old or new.")
    boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, github or sarif. Default: text.")
    Format format = Format.TEXT;

    @Option(names = "--fix", description = "Make the guards' rewrites in your files first.")
    boolean fix;

    enum Format {
        TEXT,
        GITHUB,
        SARIF
    }

    CheckCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        if (Collections.frequency(List.of(staged, all, base != null), true) > 1) {
            throw PrecedentException.badInput("Give at most one of --staged, --base and --all.");
        }
        if (call.json() && format != Format.TEXT) {
            throw PrecedentException.badInput("Give --json or --format, and not both.");
        }
        Checker.Checked checked = call.precedent()
                .checker(call.folder(), call.shell().environment().get("GIT_INDEX_FILE"))
                .check(selection(), Checker.Mode.fixing(fix));
        Judgement judgement = checked.judgement();
        if (format != Format.TEXT) {
            call.terminal()
                    .printRaw(
                            format == Format.GITHUB
                                    ? CheckReports.annotations(judgement)
                                    : CheckReports.sarif(judgement));
        }
        ExitStatus status = judgement.binding().isEmpty()
                ? ExitStatus.DONE
                : judgement.violations().stream()
                                .anyMatch(breach -> breach.rule().binding())
                        ? ExitStatus.FAILED
                        : ExitStatus.BAD_INPUT;
        return (format == Format.TEXT
                        ? Answer.of(CheckShape.of(checked), page -> GuardPages.checked(page, checked))
                        : Answer.NOTHING)
                .ending(status, String.join("\n", checked.warnings()));
    }

    private LineSelection selection() {
        LineSelection.Kind kind = all
                ? LineSelection.Kind.ALL
                : staged
                        ? LineSelection.Kind.STAGED
                        : base == null ? LineSelection.Kind.WORKING_TREE : LineSelection.Kind.BRANCH;
        return new LineSelection(
                kind,
                requireNonNullElse(base, ""),
                paths.stream().map(call::inProject).toList());
    }
}
