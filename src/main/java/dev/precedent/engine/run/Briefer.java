package dev.precedent.engine.run;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.agent.Commons;
import dev.precedent.engine.api.Briefs;
import dev.precedent.engine.api.Recaller;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.model.run.FoundFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/// Gathers what a run would give its agents, with no call to the model.
public record Briefer(Commons commons) implements Briefs {
    private static final int MOST_FILES = 5;
    private static final int MOST_EXPERTS = 3;

    /// How close to the best a file or an expert must come to count as in play.
    private static final double IN_PLAY = 0.7;

    /// The share of the budget that precedents may take before passages get any.
    private static final double FOR_PRECEDENTS = 0.6;

    @Override
    public Brief brief(String task, int tokenBudget) {
        Preflight.checkTask(task);
        if (tokenBudget <= 0) {
            throw PrecedentException.badInput("A brief's budget must be a positive number of tokens, such as 2000.");
        }
        commons.library().verify();
        List<FoundFile> found = commons.checkout().find(task, MOST_FILES);
        List<String> files = found.stream()
                .filter(file -> file.score() >= IN_PLAY * found.getFirst().score())
                .map(FoundFile::path)
                .toList();
        List<AgentId> experts = experts(task, files);

        Recall recalled =
                commons.recaller().recall(new Recaller.Query(task, files, null, Recaller.Query.DEFAULT_LIMIT));
        var purse = new Purse((int) (tokenBudget * FOR_PRECEDENTS));
        var recall = new Recall(
                purse.afford(recalled.follow(), decision -> text(decision.statement())),
                purse.afford(recalled.avoid(), decision -> text(decision.statement())),
                purse.afford(
                        recalled.patterns(),
                        pattern -> pattern.description() + requireNonNullElse(pattern.codeSnippet(), "")));

        int each = (tokenBudget - purse.spent) / experts.size();
        var docs = new LinkedHashMap<String, Reading>();
        experts.forEach(expert -> commons.library()
                .read(expert, task, files, each)
                .forEach(reading -> docs.putIfAbsent(reading.receipt().path(), reading)));
        return new Brief(task, experts, files, recall, List.copyOf(docs.values()), List.copyOf(purse.leftOut));
    }

    private List<AgentId> experts(String task, List<String> files) {
        List<Scored<AgentId>> ranked = commons.router().rank(task, List.of());
        Roster roster = commons.settings().roster();
        return Stream.concat(
                        ranked.stream()
                                .filter(expert -> expert.score()
                                        >= IN_PLAY * ranked.getFirst().score())
                                .map(Scored::item),
                        files.stream()
                                .flatMap(file -> roster.owner(file).stream())
                                .map(AgentDefinition::id))
                .distinct()
                .limit(MOST_EXPERTS)
                .toList();
    }

    private static String text(Statement statement) {
        return String.join(" ", statement.chosen(), statement.question(), statement.reasoning());
    }

    /// Takes entries whole or not at all, best first.
    private static final class Purse {
        private final int tokens;
        private final List<String> leftOut = new ArrayList<>();
        private int spent;

        Purse(int tokens) {
            this.tokens = tokens;
        }

        <T> List<Scored<T>> afford(List<Scored<T>> entries, Function<T, String> text) {
            var taken = new ArrayList<Scored<T>>();
            for (Scored<T> entry : entries) {
                String words = text.apply(entry.item());
                int cost = Tokens.estimate(words);
                if (spent + cost <= tokens) {
                    taken.add(entry);
                    spent += cost;
                } else {
                    leftOut.add(Words.shorten(words, 80));
                }
            }
            return taken;
        }
    }
}
