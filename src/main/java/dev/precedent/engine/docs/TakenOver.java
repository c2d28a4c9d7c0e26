package dev.precedent.engine.docs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.DecisionId;
import dev.precedent.model.ProjectId;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/// The instructions that the rulebook answers for, so that docs no longer send them too.
///
/// @param instructions the decisions that were imported from rules files and style guides
/// @param history a decision's earlier states, by which one is known that has been reworded since
public record TakenOver(
        ProjectId project, Supplier<List<Decision>> instructions, Function<DecisionId, List<Revision>> history) {
    /// A doc without its own instructions, and a rules file also without its copies of those that hold for these files.
    UnaryOperator<Candidate> on(List<String> files, DocSource docSource) {
        List<Decision> rules = instructions.get().stream()
                .filter(rule -> rule.status() == DecisionStatus.ACTIVE || rule.status() == DecisionStatus.SUPERSEDED)
                .toList();
        Map<String, List<Decision>> byFile = rules.stream()
                .filter(rule -> project.equals(rule.placement().project()))
                .collect(
                        groupingBy(rule -> String.valueOf(rule.origin().source().ref())));
        Set<String> holding = rules.stream()
                .filter(rule ->
                        files.isEmpty() || files.stream().anyMatch(rule.scope().admitting()))
                .map(rule -> rule.statement().identity())
                .collect(toSet());
        return candidate -> new Candidate(
                without(
                        candidate.doc(),
                        byFile.getOrDefault(candidate.doc().path(), List.of()),
                        candidate.is(Candidate.Claim.RULE, Candidate.Claim.ON_REQUEST) ? holding : Set.of(),
                        docSource),
                candidate.claim());
    }

    private Doc without(Doc doc, List<Decision> own, Set<String> copies, DocSource docSource) {
        if (own.isEmpty() && copies.isEmpty()) {
            return doc;
        }
        List<Instruction> written = docSource.instructionsIn(doc);
        Set<String> inDoc =
                written.stream().map(each -> each.statement().identity()).collect(toSet());
        Set<String> taken = own.stream()
                .flatMap(rule -> inDoc.contains(rule.statement().identity())
                        ? Stream.of(rule.statement())
                        : history.apply(rule.decisionId()).stream().map(Revision::statement))
                .map(Statement::identity)
                .collect(toCollection(() -> new HashSet<>(copies)));
        List<LineRange> lines = written.stream()
                .filter(each -> taken.contains(each.statement().identity()))
                .map(Instruction::lines)
                .toList();
        return lines.isEmpty() ? doc : docSource.without(doc, lines);
    }
}
