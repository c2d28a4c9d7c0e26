package dev.precedent.cli;

import dev.precedent.cli.page.KnowledgePages;
import dev.precedent.engine.api.Briefs;
import dev.precedent.engine.shape.BriefShape;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "brief",
        customSynopsis = "precedent brief [--budget TOKENS] [--file PATH]... TASK",
        description = {
            "Show the experts, precedents, patterns and doc passages for a task.",
            "It does not call the model."
        },
        footer = {
            "  precedent brief \"Add a sale badge to the product card\"",
            "  precedent brief --budget 500 --json \"Retry failed requests\""
        })
final class BriefCommand implements Callable<Answer> {
    private final Invocation call;

    @Mixin
    FreeText task = new FreeText();

    @Option(
            names = "--budget",
            paramLabel = "TOKENS",
            converter = Converters.Positive.class,
            description = "The most that the brief may cost. Default: ${DEFAULT-VALUE}.")
    int budget = Briefs.DEFAULT_BUDGET;

    @Mixin
    PinnedFiles pinned = new PinnedFiles();

    BriefCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        String text = task.readTask(call);
        Briefs.Brief brief = call.session().briefs().brief(text, pinned.paths(call), budget);
        return Answer.of(BriefShape.of(brief), page -> KnowledgePages.brief(page, brief));
    }
}
