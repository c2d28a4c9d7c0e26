package dev.precedent.ui.decisions.model;

import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/// Which decisions to list, and in what order.
///
/// @param words each must occur in a decision's texts or start its id, in any letter case
public record DecisionQuery(
        List<String> words, Optional<AgentId> agent, Status status, Verdict verdict, boolean goldenOnly, Order order) {
    /// Shorter words would match random ids by chance.
    private static final int ID_PREFIX = 6;

    /// Where the listed decisions stand.
    public enum Status {
        CURRENT,
        RULES_IN_FORCE,
        ACTIVE,
        PROPOSED,
        SUPERSEDED,
        RETIRED,
        ANY_STATUS;

        boolean admits(Decision decision) {
            return switch (this) {
                case CURRENT -> decision.isCurrent();
                case RULES_IN_FORCE -> decision.isInForce();
                case ACTIVE -> decision.status() == DecisionStatus.ACTIVE;
                case PROPOSED -> decision.status() == DecisionStatus.PROPOSED;
                case SUPERSEDED -> decision.status() == DecisionStatus.SUPERSEDED;
                case RETIRED -> decision.status() == DecisionStatus.RETIRED;
                case ANY_STATUS -> true;
            };
        }
    }

    /// How the listed decisions last turned out.
    public enum Verdict {
        ANY_OUTCOME,
        WORKED,
        FAILED,
        NO_VERDICT;

        static Verdict of(Decision decision) {
            return switch (decision.evidence().outcome()) {
                case SUCCESS -> WORKED;
                case FAILURE -> FAILED;
                case null -> NO_VERDICT;
            };
        }
    }

    /// What a list can be sorted by.
    public enum Column {
        DECISION,
        AGENT,
        STATUS,
        OUTCOME,
        CONFIDENCE,
        USES,
        ADDED
    }

    /// A total order, so that a decision has exactly one place in a list.
    public record Order(Column column, boolean descending) {
        static final Order NEWEST_FIRST = new Order(Column.ADDED, true);

        public Order reversed() {
            return new Order(column, !descending);
        }

        Comparator<Decision> comparator() {
            Comparator<Decision> first = switch (column) {
                case DECISION ->
                    Comparator.comparing(decision -> decision.statement().chosen(), String.CASE_INSENSITIVE_ORDER);
                case AGENT -> Comparator.comparing(decision -> decision.agent().value());
                case STATUS ->
                    Comparator.comparing((Decision decision) -> !(decision.golden() && decision.isCurrent()))
                            .thenComparing(Decision::status);
                case OUTCOME -> Comparator.comparing(Verdict::of);
                case CONFIDENCE ->
                    Comparator.comparingDouble(decision -> decision.evidence().confidence());
                case USES ->
                    Comparator.comparingInt(decision -> decision.evidence().usageCount());
                case ADDED -> Decision.OLDEST_FIRST;
            };
            return (descending ? first.reversed() : first).thenComparing(Decision.OLDEST_FIRST.reversed());
        }
    }

    /// The current decisions that a search finds, newest first.
    public static DecisionQuery searching(String text) {
        return new DecisionQuery(
                wordsOf(text), Optional.empty(), Status.CURRENT, Verdict.ANY_OUTCOME, false, Order.NEWEST_FIRST);
    }

    static List<String> wordsOf(String text) {
        return Stream.of(text.toLowerCase(Locale.ROOT).split("[\\s\\p{Z}]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    public boolean matches(Decision decision) {
        return status.admits(decision)
                && (verdict == Verdict.ANY_OUTCOME || verdict == Verdict.of(decision))
                && (!goldenOnly || decision.golden())
                && (agent.isEmpty() || agent.get().equals(decision.agent()))
                && holdsWords(decision);
    }

    /// Returns a list that the caller may change.
    public List<Decision> select(List<Decision> all) {
        return all.stream().filter(this::matches).sorted(order.comparator()).collect(toCollection(ArrayList::new));
    }

    private boolean holdsWords(Decision decision) {
        Statement statement = decision.statement();
        for (String word : words) {
            boolean held = holds(statement.chosen(), word)
                    || holds(statement.question(), word)
                    || holds(statement.reasoning(), word)
                    || (word.length() >= ID_PREFIX
                            && decision.decisionId().value().startsWith(word));
            if (!held) {
                return false;
            }
        }
        return true;
    }

    /// Makes no lower-case copy: a hundred thousand of those for each key typed would pause the window to be collected.
    private static boolean holds(String text, String word) {
        char first = word.charAt(0);
        for (int at = 0; at + word.length() <= text.length(); at++) {
            if (Character.toLowerCase(text.charAt(at)) == first
                    && text.regionMatches(true, at, word, 0, word.length())) {
                return true;
            }
        }
        return false;
    }
}
