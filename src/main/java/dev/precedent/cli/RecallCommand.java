package dev.precedent.cli;

import dev.precedent.cli.page.KnowledgePages;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.shape.Json;
import dev.precedent.engine.shape.RecallShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Recall;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "recall",
        customSynopsis = "precedent recall [--limit N] [--agent A] (TEXT | --stdin)",
        description = {
            "Find what to follow and what to avoid.",
            "It needs no model, and finds nothing when nothing is relevant."
        },
        footer = {
            "  precedent recall \"button colours\"",
            "  precedent recall --agent api-agent --limit 3 retries",
            "  precedent recall --stdin"
        })
final class RecallCommand implements Callable<Answer> {
    private final Invocation call;

    @Mixin
    FreeText text = new FreeText();

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Converters.Positive.class,
            description = "The most entries in each list. Default: ${DEFAULT-VALUE}.")
    int limit = Recaller.Query.DEFAULT_LIMIT;

    @Option(names = "--agent", paramLabel = "A", description = "Only this agent's knowledge.")
    @Nullable
    AgentId agent;

    @Option(names = "--stdin", description = "Answer each line of input with one line of JSON, as it arrives.")
    boolean stdin;

    RecallCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        String query = text.read(call);
        if (stdin != text.words.isEmpty()) {
            throw PrecedentException.badInput("Give either a text to look for, or --stdin.");
        }
        AgentId only = call.known(agent);
        Recaller recaller = call.session().recaller();
        Function<String, Recall> recall = words -> recaller.recall(new Recaller.Query(words, only, limit));
        if (stdin) {
            call.input()
                    .lines()
                    .map(recall)
                    .forEach(found -> call.terminal().printRaw(Json.write(RecallShape.of(found)) + "\n"));
            return Answer.NOTHING;
        }
        Recall found = recall.apply(query);
        return Answer.of(RecallShape.of(found), page -> KnowledgePages.recall(page, found));
    }
}
