package dev.precedent.engine.recall;

import dev.precedent.engine.api.Rules;
import dev.precedent.engine.port.Checkout;
import dev.precedent.learning.recall.Question;
import dev.precedent.learning.recall.Rulebook;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.StartingScope;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.RunRequest;
import dev.precedent.prompt.NamedFiles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/// Puts questions to the [Rulebook] of one project.
///
/// @param followRulesFiles brings the imported instructions up to date with their files
public record ProjectRules(KnowledgeIndex index, LearningRouter router, Checkout checkout, Runnable followRulesFiles)
        implements Rules {
    private static final int MOST_FOUND = 5;

    /// How close to the best a file that was found must come to count as in play.
    private static final double IN_PLAY = 0.7;

    @Override
    public List<String> filesInPlay(String task, List<String> given) {
        RunRequest.requireShort(task);
        if (!given.isEmpty() || task.isBlank()) {
            return checkout.filesAt(given);
        }
        NamedFiles spelled = NamedFiles.in(task, checkout.files());
        // `Node.js` is spelled like a new file, and a doc is more often named to be read than changed.
        boolean known = Stream.concat(
                        spelled.existing().stream(), spelled.missing().stream().filter(name -> name.contains("/")))
                .anyMatch(path -> !path.endsWith(".md"));
        return Stream.of(
                        spelled.existing(),
                        spelled.missing(),
                        known ? List.<String>of() : found(task, spelled.existing()))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private List<String> found(String task, List<String> named) {
        List<FoundFile> found = checkout.find(task, MOST_FOUND).stream()
                .filter(file -> !named.contains(file.path()))
                .toList();
        return found.stream()
                .filter(file -> file.score() >= IN_PLAY * found.getFirst().score())
                .map(FoundFile::path)
                .toList();
    }

    @Override
    public Recall rulesFor(String task, List<String> files, Set<DecisionId> held) {
        return ask(task, files, rulebook -> rulebook.answer(held));
    }

    @Override
    public List<Scored<Decision>> about(String task, List<String> given) {
        return task.isBlank() && given.isEmpty()
                ? ask(task, given, Rulebook::inForce)
                : rulesFor(task, filesInPlay(task, given), Set.of()).follow();
    }

    @Override
    public Why why(Decision decision, String task, List<String> given) {
        return about(task, given).stream()
                .filter(rule -> rule.item().decisionId().equals(decision.decisionId()))
                .findAny()
                .map(rule -> new Why(rule.item(), true, rule.reason()))
                .orElseGet(() -> ask(task, filesInPlay(task, given), rulebook -> {
                    Decision now = rulebook.asItStands(decision);
                    return new Why(now, false, rulebook.whyNot(now));
                }));
    }

    @Override
    public List<Why> whyNot(List<Decision> absent, List<String> given) {
        return ask(
                "",
                filesInPlay("", given),
                rulebook -> absent.stream()
                        .map(rulebook::asItStands)
                        .map(rule -> new Why(rule, false, rulebook.whyNot(rule)))
                        .toList());
    }

    @Override
    public Scope startingScope(String path) {
        return StartingScope.of(List.of(path), checkout.files());
    }

    @Override
    public int countFiles(Scope scope) {
        return (int) checkout.files().stream().filter(scope.admitting()).count();
    }

    private <T> T ask(String task, List<String> files, Function<Rulebook, T> query) {
        followRulesFiles.run();
        Optional<Question> question = router.question(NamedFiles.withoutFolders(task), files);
        return index.read(memory -> query.apply(new Rulebook(memory, question, files)));
    }
}
