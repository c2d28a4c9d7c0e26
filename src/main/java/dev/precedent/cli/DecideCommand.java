package dev.precedent.cli;

import dev.precedent.cli.page.RulePages;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "decide",
        description = {"Record a decision of your own. It is active at once."},
        footer = {
            "  precedent decide --question \"How are prices stored?\" --chosen \"As whole cents\"",
            "  precedent decide --question \"Which colours may styles use?\" --chosen \"Only variables\" --golden"
        })
final class DecideCommand implements Callable<Answer> {
    private final Invocation call;

    @Option(names = "--question", required = true, paramLabel = "Q", description = "What had to be decided.")
    String question = "";

    @Option(names = "--chosen", required = true, paramLabel = "C", description = "What was chosen.")
    String chosen = "";

    @Option(names = "--reasoning", paramLabel = "R", description = "Why.")
    String reasoning = "";

    @Mixin
    ScopeOption files = new ScopeOption();

    @Option(names = "--agent", paramLabel = "A", description = "Whose knowledge it is. Default: the router chooses.")
    @Nullable
    AgentId agent;

    @Option(names = "--golden", description = "Rank it first, and hand it to Implement word for word.")
    boolean golden;

    @Option(names = "--supersedes", paramLabel = "ID", description = "The decision that it replaces.")
    @Nullable
    String supersedes;

    DecideCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Statement statement = Statement.checked(question, chosen, reasoning);
        Scope scope = files.scope();
        Decisions decisions = call.session().decisions();
        DecisionId replaced = supersedes == null ? null : decisions.resolve(supersedes);
        Decision decision = decisions.record(new Decisions.NewDecision(
                statement, Source.PERSON, agent, golden, replaced, List.of(), scope, Samples.NONE));
        return Answer.of(DecisionShape.of(decision), page -> RulePages.scoped(page, decision, call.session()));
    }
}
