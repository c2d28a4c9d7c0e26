package dev.precedent.engine.run;

import dev.precedent.engine.agent.Library;
import dev.precedent.engine.api.Briefs;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.recall.Router;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.prompt.Guidance;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/// Gathers what a run would give its agents, with no call to the model.
public record Briefer(ProjectSettings settings, Library library, Rules rules, Router router) implements Briefs {
    private static final int MOST_EXPERTS = 3;

    /// How close to the best an expert must come to count as in play.
    private static final double IN_PLAY = 0.7;

    /// The share of the budget that precedents may take before passages get any. Golden rules may take the rest.
    private static final double FOR_PRECEDENTS = 0.6;

    @Override
    public Brief brief(String task, List<String> given, int tokenBudget) {
        Preflight.checkTask(task);
        if (tokenBudget <= 0) {
            throw PrecedentException.badInput("A brief's budget must be a positive number of tokens, such as 2000.");
        }
        library.verify();
        List<String> files = rules.filesInPlay(task, given);
        List<AgentId> experts = experts(task, files);
        int shared = (int) (tokenBudget * FOR_PRECEDENTS);
        Guidance guidance = Guidance.within(
                rules.rulesFor(task, files, Set.of()), Set.of(), shared, tokenBudget - shared, Briefer::besides);
        int besides = Stream.concat(guidance.rules().stream(), guidance.avoid().stream())
                .mapToInt(sent -> Tokens.estimate(besides(sent.item())))
                .sum();
        int each = Math.max(0, tokenBudget - guidance.tokens() - besides) / experts.size();
        var docs = new LinkedHashMap<String, Reading>();
        experts.forEach(expert -> library.read(expert, task, files, each)
                .forEach(reading -> docs.putIfAbsent(reading.receipt().path(), reading)));
        var recall = new Recall(guidance.rules(), guidance.avoid(), guidance.patterns());
        return new Brief(task, experts, files, recall, List.copyOf(docs.values()), guidance.leftOut());
    }

    private List<AgentId> experts(String task, List<String> files) {
        List<Scored<AgentId>> ranked = router.rank(task, List.of());
        Roster roster = settings.roster();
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

    /// A brief gives whole decisions.
    private static String besides(Decision decision) {
        return " "
                + String.join(
                        " ",
                        decision.statement().question(),
                        decision.statement().reasoning(),
                        decision.scope().toString());
    }
}
