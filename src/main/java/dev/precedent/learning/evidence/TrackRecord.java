package dev.precedent.learning.evidence;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Evidence;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Uses and verdicts, from which a decision's evidence follows. Nothing depends on the order they came in, or on
/// what was computed before.
public final class TrackRecord {
    private static final Comparator<Use> OLDEST_FIRST = Comparator.comparing(Use::at)
            .thenComparing(use -> use.occasion().id())
            .thenComparing(use -> use.agent().value());
    private static final Comparator<Outcome> BY_TIME = Comparator.comparing(Outcome::at)
            .thenComparing(Outcome::result)
            .thenComparing(outcome -> outcome.subject().id());

    private final Map<DecisionId, List<Use>> uses;
    private final Map<Subject, List<Outcome>> outcomes;

    /// Takes the uses of some decisions and of all that they absorbed, and the verdicts on the [#subjects] of those.
    public TrackRecord(Collection<Use> uses, Collection<Outcome> outcomes) {
        this.uses = uses.stream().sorted(OLDEST_FIRST).collect(groupingBy(Use::decisionId));
        this.outcomes = outcomes.stream().collect(groupingBy(Outcome::subject));
    }

    /// Everything whose verdict can reach these decisions.
    public static Set<Subject> subjects(Collection<DecisionId> decisions, Collection<Use> uses) {
        Set<Subject> subjects = decisions.stream().map(Subject::of).collect(toCollection(HashSet::new));
        for (Use use : uses) {
            subjects.add(use.occasion());
            if (use.through() != null) {
                subjects.add(Subject.of(use.through()));
            }
        }
        return subjects;
    }

    /// The evidence of a decision that nothing has used or judged.
    public static Evidence untried(Source source) {
        return Evidence.none(Prior.of(source).mean(0, 0));
    }

    public Evidence evidence(Decision decision) {
        List<Trial> trials = trials(decision.decisionId());
        List<Trial> worked = trials.stream().filter(Trial::worked).toList();
        List<Trial> failed = trials.stream().filter(trial -> !trial.worked()).toList();
        List<Use> citations = citations(decision);
        // What comes from outside a run waits for a person, whatever the checks say.
        boolean madeInARun = decision.origin().source().kind() == Source.Kind.RUN;
        return new Evidence(
                Prior.of(decision.origin().source()).mean(weight(worked), weight(failed)),
                trials.stream()
                        .map(Trial::verdict)
                        .max(BY_TIME)
                        .map(Outcome::result)
                        .orElse(null),
                worked.size(),
                failed.size(),
                worked.stream()
                        .anyMatch(trial -> trial.vouches()
                                && (madeInARun || trial.verdict().judge() == Judge.PERSON)),
                reasonToAvoid(decision, worked, failed).orElse(null),
                (int) citations.stream().map(Use::occasion).distinct().count(),
                citations.stream().map(Use::at).max(Comparator.naturalOrder()).orElse(null),
                firstExample(worked.stream().flatMap(Trial::exemplary)).orElse(null),
                (int) withAbsorbed(decision.decisionId()).stream()
                        .flatMap(this::usesOf)
                        .filter(use -> use.role() == Use.Role.CAUGHT)
                        .map(Use::occasion)
                        .distinct()
                        .count());
    }

    /// The verdict that counts for each judged use of the decisions, oldest first.
    public List<Outcome> verdictsOnUses(List<DecisionId> decisions) {
        return decisions.stream()
                .flatMap(decision -> trials(decision).stream())
                .map(Trial::verdict)
                .sorted(BY_TIME)
                .toList();
    }

    /// The best example of the decision that comes from a change which the developer applied.
    public Optional<Example> appliedExample(DecisionId decision) {
        return firstExample(trials(decision).stream().flatMap(Trial::exemplary).filter(Use::applied));
    }

    private static Optional<Example> firstExample(Stream<Use> candidates) {
        return candidates
                .min(Comparator.comparing((Use use) -> !use.shown()).thenComparing(OLDEST_FIRST))
                .map(Use::example);
    }

    private List<Trial> trials(DecisionId decision) {
        Map<Subject, List<Use>> occasions = tested(decision).collect(groupingBy(Use::occasion));
        var overriding = new HashMap<Subject, List<Outcome>>();
        var trials = new ArrayList<Trial>();
        for (DecisionId member : withAbsorbed(decision)) {
            List<Outcome> own = on(Subject.of(member));
            Outcome.strongest(own.stream())
                    .ifPresent(verdict -> itsRun(member, verdict)
                            .ifPresentOrElse(
                                    run -> overriding
                                            .computeIfAbsent(run, _ -> new ArrayList<>())
                                            .addAll(own),
                                    () -> trials.add(new Trial(List.of(), own))));
        }
        occasions.forEach((occasion, used) -> {
            var verdicts = new ArrayList<>(on(occasion));
            used.stream()
                    .flatMap(use -> Stream.ofNullable(use.through()))
                    .flatMap(citing -> on(Subject.of(citing)).stream())
                    .sorted(Comparator.comparing(Outcome::result).thenComparing(BY_TIME))
                    .forEach(verdicts::add);
            verdicts.addAll(overriding.getOrDefault(occasion, List.of()));
            if (!verdicts.isEmpty()) {
                trials.add(new Trial(used, verdicts));
            }
        });
        return trials.stream().filter(Trial::counts).toList();
    }

    /// The run whose verdict one on the decision itself overrides: the last that had made or followed it by then.
    private Optional<Subject> itsRun(DecisionId decision, Outcome verdict) {
        return usesOf(decision)
                .filter(use -> use.role() == Use.Role.MADE || use.role() == Use.Role.FOLLOWED)
                .filter(use -> !use.at().isAfter(verdict.at()))
                .max(OLDEST_FIRST)
                .map(Use::occasion);
    }

    private Optional<String> reasonToAvoid(Decision decision, List<Trial> worked, List<Trial> failed) {
        if (decision.golden()) {
            return Optional.empty();
        }
        boolean endorsed =
                decision.origin().source().isHuman() || decision.curation().declaredStatus() == DecisionStatus.ACTIVE;
        // What does not show in a change that failed is not what was wrong with it.
        List<Trial> blamed = failed.stream()
                .filter(trial -> trial.isAnswerable(trial.verdict()))
                .toList();
        Stream<Outcome> outweighing =
                !endorsed && weight(blamed) > weight(worked) ? blamed.stream().map(Trial::verdict) : Stream.empty();
        return on(Subject.of(decision.decisionId())).stream()
                .filter(verdict -> verdict.judge() == Judge.PERSON && verdict.result() == Result.FAILURE)
                .filter(verdict -> !verdict.teachesNothing())
                .findAny()
                .or(() -> outweighing.max(Comparator.comparing((Outcome verdict) -> verdict.note() != null)
                        .thenComparing(Outcome::judge)
                        .thenComparing(BY_TIME)))
                .map(TrackRecord::reason);
    }

    private static String reason(Outcome failure) {
        return requireNonNullElse(
                failure.note(),
                switch (failure.judge()) {
                    case CHECKS -> "The change failed the project's checks.";
                    case GIT -> "The change was reverted.";
                    case MCP -> "An editor's agent reported that it failed.";
                    case PERSON -> "The developer marked it as failed.";
                });
    }

    /// Its uses, but for the making of it.
    private List<Use> citations(Decision decision) {
        String maker = decision.origin().source().ref();
        return tested(decision.decisionId())
                .filter(use ->
                        use.role() != Use.Role.MADE || !use.occasion().id().equals(maker))
                .toList();
    }

    private Stream<Use> tested(DecisionId decision) {
        return withAbsorbed(decision).stream().flatMap(this::usesOf).filter(Use::isTrial);
    }

    private Set<DecisionId> withAbsorbed(DecisionId decision) {
        var found = new LinkedHashSet<DecisionId>();
        for (var open = new ArrayDeque<>(List.of(decision)); !open.isEmpty(); ) {
            DecisionId next = open.pop();
            if (found.add(next)) {
                usesOf(next)
                        .filter(use -> use.role() == Use.Role.ABSORBED)
                        .forEach(use -> open.add(new DecisionId(use.occasion().id())));
            }
        }
        return found;
    }

    private Stream<Use> usesOf(DecisionId decision) {
        return uses.getOrDefault(decision, List.of()).stream();
    }

    private List<Outcome> on(Subject subject) {
        return outcomes.getOrDefault(subject, List.of());
    }

    /// Every weight is a power of two, so the sum is exact in any order.
    private static double weight(List<Trial> trials) {
        return trials.stream().mapToDouble(Trial::weight).sum();
    }

    /// A Beta distribution: the credit and blame that a decision starts with.
    private record Prior(double credit, double blame) {
        static Prior of(Source source) {
            return source.isHuman() ? new Prior(3, 1) : new Prior(1, 1);
        }

        double mean(double moreCredit, double moreBlame) {
            return (credit + moreCredit) / (credit + moreCredit + blame + moreBlame);
        }
    }
}
