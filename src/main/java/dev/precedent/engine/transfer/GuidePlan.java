package dev.precedent.engine.transfer;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.knowledge.Intake;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// What bringing a guide's stored instructions in line with its file would add and change. It writes nothing.
final class GuidePlan {
    /// The share of their words that two texts have in common when one is an edit of the other.
    private static final double EDITED = 0.6;

    private static final Pattern WORD = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]|[\\p{L}\\p{N}]+");

    private final Guide guide;
    private final Intake intake;
    private final List<Instruction> unmatched;
    private final List<Decision> unclaimed;
    private final Map<Instruction, Decision> matches = new LinkedHashMap<>();
    private final Map<DecisionId, Update> updates = new HashMap<>();
    private final List<Intake.Draft> drafts = new ArrayList<>();
    private final List<Intake.Revising> changes = new ArrayList<>();

    /// @param stored the instructions that were imported from it before
    /// @param otherwise the scope of new ones, if the file states none
    GuidePlan(ProjectId project, Guide guide, List<Decision> stored, Scope otherwise, Intake intake) {
        this.guide = guide;
        this.intake = intake;
        var seen = new HashSet<String>();
        unmatched = new ArrayList<>(guide.instructions().stream()
                .filter(each -> seen.add(each.statement().identity()))
                .toList());
        unclaimed = new ArrayList<>(stored);

        matchBy(Statement::identity, Decision::statement);
        matchBy(Statement::identity, this::lastImported);
        matchBy(Statement::chosen, this::lastImported);
        matchEdited();

        matches.forEach((instruction, decision) -> update(decision)
                .from(instruction, sourceOf(instruction), guide.scope())
                .revising()
                .ifPresent(changes::add));
        unclaimed.forEach(gone -> update(gone).removedFromItsFile().revising().ifPresent(changes::add));
        Set<DecisionId> taken = stored.stream().map(Decision::decisionId).collect(toSet());
        for (Instruction instruction : unmatched) {
            drafts.add(new Intake.Draft(
                    freeId(project, instruction, taken),
                    instruction.statement(),
                    sourceOf(instruction),
                    null,
                    Curation.declared(DecisionStatus.PROPOSED)
                            .withScope(requireNonNullElse(guide.scope(), otherwise))));
        }
    }

    List<Intake.Draft> drafts() {
        return drafts;
    }

    List<Intake.Revising> changes() {
        return changes;
    }

    /// How many are new, changed or removed. One that has only moved to another line is none of those.
    int imported() {
        return drafts.size()
                + (int) changes.stream()
                        .filter(change -> !change.action().isEmpty())
                        .count();
    }

    int unchanged() {
        Set<DecisionId> changed = changes.stream()
                .filter(change -> !change.action().isEmpty())
                .map(Intake.Revising::id)
                .collect(toSet());
        return (int) matches.values().stream()
                .filter(decision -> !changed.contains(decision.decisionId()))
                .count();
    }

    private void matchBy(Function<Statement, String> key, Function<Decision, Statement> version) {
        if (!unmatched.isEmpty()) {
            Map<String, Decision> byKey = unclaimed.stream()
                    .collect(toMap(
                            decision -> key.apply(version.apply(decision)),
                            decision -> decision,
                            (one, other) -> one.isCurrent() ? one : other));
            List.copyOf(unmatched)
                    .forEach(each -> Optional.ofNullable(byKey.remove(key.apply(each.statement())))
                            .ifPresent(same -> match(each, same)));
        }
    }

    /// The closest pairs first, so that an edit is not mistaken for its neighbour's.
    private void matchEdited() {
        record Pair(Instruction now, Decision before, double likeness) {}
        Map<Decision, Set<String>> earlier = new LinkedHashMap<>();
        unclaimed.stream()
                .filter(decision ->
                        !unmatched.isEmpty() && decision.curation().declaredStatus() != DecisionStatus.RETIRED)
                .forEach(decision -> earlier.put(decision, words(lastImported(decision))));
        List<Pair> pairs = unmatched.stream()
                .flatMap(now -> {
                    Set<String> own = words(now.statement());
                    return earlier.entrySet().stream()
                            .map(old -> new Pair(
                                    now,
                                    old.getKey(),
                                    2.0
                                            * own.stream()
                                                    .filter(old.getValue()::contains)
                                                    .count()
                                            / (own.size() + old.getValue().size())))
                            .filter(pair -> pair.likeness() >= EDITED)
                            .sorted(Comparator.comparingDouble(Pair::likeness).reversed())
                            .limit(2);
                })
                .sorted(Comparator.comparingDouble(Pair::likeness).reversed())
                .toList();
        for (Pair pair : pairs) {
            if (!matches.containsKey(pair.now()) && unclaimed.contains(pair.before())) {
                match(pair.now(), pair.before());
            }
        }
    }

    private void match(Instruction instruction, Decision decision) {
        matches.put(instruction, decision);
        unmatched.remove(instruction);
        unclaimed.remove(decision);
    }

    private Statement lastImported(Decision decision) {
        return update(decision).lastImportedText();
    }

    private Update update(Decision decision) {
        return updates.computeIfAbsent(decision.decisionId(), _ -> new Update(decision, intake::history));
    }

    private Source sourceOf(Instruction instruction) {
        return new Source(Source.Kind.IMPORT, guide.path(), instruction.lines().first());
    }

    /// The same for the same text, so that two processes add it once, unless one that has since been edited holds it.
    private DecisionId freeId(ProjectId project, Instruction instruction, Set<DecisionId> taken) {
        return Stream.iterate(0, n -> n + 1)
                .map(n -> new DecisionId(Id.derivedValue(
                        project.value(),
                        "instruction",
                        guide.path(),
                        instruction.statement().identity(),
                        n.toString())))
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    private static Set<String> words(Statement statement) {
        return WORD.matcher(statement.chosen().toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(toSet());
    }
}
