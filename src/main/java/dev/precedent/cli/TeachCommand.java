package dev.precedent.cli;

import dev.precedent.cli.page.RulePages;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import java.io.File;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "teach",
        customSynopsis = "precedent teach [--files GLOB]... [--bad CODE]... [--good CODE]... [--golden] TEXT",
        description = {
            "Record a rule in one line. It is active at once, and needs no model.",
            "With --files it is given to all work on those files, and to no other. Without, to tasks that recall it.",
            "With --bad, and better with --good too, a guard is drawn from the examples and goes on trial."
        },
        footer = {
            "  precedent teach \"Never use any\" --files \"*.ts\" --golden",
            "  precedent teach \"Log through the logger\" --bad \"console.log(x)\" --good \"log.info(x)\""
        })
final class TeachCommand implements Callable<Answer> {
    private final Invocation call;

    @Mixin
    FreeText text = new FreeText();

    @Mixin
    ScopeOption files = new ScopeOption();

    @Option(names = "--bad", paramLabel = "CODE", description = "Code that breaks it. Repeat it for more.")
    List<String> bad = List.of();

    @Option(names = "--good", paramLabel = "CODE", description = "Code that keeps it. Repeat it for more.")
    List<String> good = List.of();

    @Option(names = "--golden", description = "Rank it first, and make its guard binding.")
    boolean golden;

    TeachCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        refuseExpandedGlob();
        var rule = Decisions.NewDecision.rule(text.read(call), golden, files.scope(), Samples.checked(bad, good));
        Session session = call.session();
        Decision taught = session.decisions().record(rule);
        return Answer.of(DecisionShape.of(taught), page -> RulePages.scoped(page, taught, session));
    }

    /// A shell turns an unquoted `*.ts` into many names, of which all but the first would join the rule's words.
    private void refuseExpandedGlob() {
        List<String> typed = call.beforeDashes();
        for (int at = 0; at + 2 < typed.size(); at++) {
            String next = typed.get(at + 2);
            if (typed.get(at).equals("--files")
                    && text.words.size() > 1
                    && text.words.contains(next)
                    && new File(call.inProject(next)).exists()) {
                throw PrecedentException.badInput(
                        "--files takes one glob. Put it in quotes, as in --files \"*.ts\", and repeat the option for more.");
            }
        }
    }
}
