package dev.precedent.cli;

import dev.precedent.cli.page.RulePages;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.RuleShape;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rules",
        description = {
            "List the rules for some files or a task, best first, each with its reason.",
            "Runs, briefs and editors get the same answer. With neither, lists every rule in force."
        },
        footer = {
            "  precedent rules src/card.scss",
            "  precedent rules src/api --task \"Retry failed requests\"",
            "  precedent rules src/card.scss --why 7c1e"
        })
final class RulesCommand implements Callable<Answer> {
    private final Invocation call;

    @Parameters(paramLabel = "PATH", description = "Files or folders. A file need not exist yet.")
    List<String> paths = List.of();

    @Option(
            names = "--task",
            paramLabel = "TEXT",
            description = "The work, which also recalls rules that have no scope.")
    String task = "";

    @Option(names = "--why", paramLabel = "ID", description = "Say why this decision is or is not among them.")
    @Nullable
    String why;

    RulesCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Session session = call.session();
        List<String> given = paths.stream().map(call::inProject).toList();
        if (why != null) {
            Decisions decisions = session.decisions();
            Rules.Why answer = session.rules().why(decisions.get(decisions.resolve(why)), task, given);
            return Answer.of(RuleShape.listOf(answer), page -> RulePages.why(page, answer));
        }
        List<Scored<Decision>> rules = session.rules().about(task, given);
        return Answer.of(RuleShape.listOf(rules), page -> RulePages.list(page, rules));
    }
}
