package dev.precedent.learning.recall;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Scored;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// Says which rules bear on some work. A rule with a scope does when one of the files is in that scope, and never
/// otherwise; a rule without one does when the task recalls it.
public final class Rulebook {
    /// What a rule that names these files gains in rank over one for all files.
    private static final double NEAR = 0.2;

    private static final int MOST_NAMING = 20;

    private final SearchableKnowledge memory;
    private final List<String> paths;
    private final Optional<Recollection> task;

    /// The task's terms that say what is to be done, as opposed to naming the files that it is done to.
    private final Set<String> work;

    /// @param paths none if the files are not known, which leaves it to recall whether a scoped rule is offered too
    public Rulebook(SearchableKnowledge memory, Optional<Question> task, List<String> paths) {
        this.memory = memory;
        this.paths = paths;
        this.task = task.map(question -> new Recollection(memory, question));
        this.work = new HashSet<>(task.map(Question::terms).orElse(List.of()));
        paths.stream()
                .takeWhile(_ -> !work.isEmpty())
                .limit(MOST_NAMING)
                .flatMap(path -> memory.terms(path).stream())
                .forEach(work::remove);
    }

    /// Everything that applies, each with its reason: the rules that the work is held to, the golden ones, those that a
    /// person typed, and then the rest. Within each the best comes first.
    ///
    /// @param held the corrections that a retry is for, and the rules that an earlier attempt broke
    public Recall answer(Set<DecisionId> held) {
        List<Scored<Decision>> recalled = task.map(
                        each -> each.relevant(decision -> reaches(decision) && concernsTheWork(decision)))
                .orElse(List.of());
        var rules = new LinkedHashMap<String, Scored<Decision>>();
        held.stream()
                .flatMap(id -> memory.decisions().get(id).flatMap(memory::current).stream())
                .filter(this::reaches)
                .sorted(Decision.OLDEST_FIRST.reversed())
                .forEach(rule -> rules.putIfAbsent(words(rule), new Scored<>(rule, 1, "this run is held to it")));
        Stream.concat(inScope(), recalled.stream().filter(each -> each.item().isInForce()))
                .sorted(Comparator.comparing(
                                (Scored<Decision> each) -> !each.item().golden())
                        .thenComparing(each -> !each.item().isMeant())
                        .thenComparing(Recollection.BEST_FIRST))
                .forEach(rule -> rules.putIfAbsent(words(rule.item()), rule));
        List<Scored<Decision>> follow = List.copyOf(rules.values());
        // A correction says the same as its warning, but only where it holds, and shows no wrong code to copy.
        List<Scored<Decision>> avoid = recalled.stream()
                .filter(each -> !each.item().isInForce() && !memory.isCorrected(each.item()))
                .toList();
        return new Recall(
                follow,
                avoid,
                task.map(each -> each.patterns(follow, this::reaches)).orElse(List.of()));
    }

    /// Every rule that is followed anywhere, the golden ones first and then the newest.
    public List<Scored<Decision>> inForce() {
        return memory.decisions().all().stream()
                .filter(Decision::isInForce)
                .sorted(Comparator.comparing(Decision::golden)
                        .thenComparing(Decision.OLDEST_FIRST)
                        .reversed())
                .map(rule -> new Scored<>(
                        rule,
                        rule.evidence().confidence(),
                        Reasons.around(
                                rule,
                                rule.scope().isEmpty() ? "holds where a task recalls it" : "holds in " + rule.scope())))
                .toList();
    }

    /// The version of a decision that the answers go by.
    public Decision asItStands(Decision decision) {
        return memory.decisions().get(decision.decisionId()).orElse(decision);
    }

    /// Why a decision is not among the rules of the [#answer].
    public String whyNot(Decision decision) {
        if (decision.isReport()) {
            return "It only reports a run's work.";
        }
        if (!decision.isCurrent()) {
            return "It is " + Words.of(decision.status()) + ".";
        }
        if (decision.evidence().avoidBecause() != null) {
            return "It is to be avoided: " + decision.evidence().avoidBecause();
        }
        if (!decision.isInForce()) {
            return "It is only proposed, until a person accepts it or it shows in a change that works.";
        }
        if (!reaches(decision)) {
            return "Its scope is %s, which leaves out %s."
                    .formatted(decision.scope(), Words.shorten(String.join(", ", paths), 200));
        }
        if (answer(Set.of()).follow().stream()
                .anyMatch(rule -> words(rule.item()).equals(words(decision)))) {
            return "Another rule among them has the same words.";
        }
        if (!concernsTheWork(decision)) {
            return "It was decided for a task that has nothing in common with this one but its files.";
        }
        String grounds = decision.scope().isEmpty() ? "It has no scope" : "No file is known";
        return task.filter(_ -> memory.decisions().get(decision.decisionId()).isPresent())
                .map(each -> "%s, and the task does not recall it: they are only %s."
                        .formatted(grounds, each.weigh(decision, 0).reason()))
                .orElse(grounds + ", so only a task can recall it.");
    }

    /// The same correction may have been made on two tasks, and is said once.
    private static String words(Decision rule) {
        return rule.asRule().toLowerCase(Locale.ROOT);
    }

    private Stream<Scored<Decision>> inScope() {
        return memory.scoped().groups().stream()
                .flatMap(group -> covered(group)
                        .map(reason ->
                                group.rules().values().stream().map(rule -> weighed(rule, group.nearness(), reason)))
                        .orElseGet(Stream::empty));
    }

    private Optional<String> covered(ScopedRules.Group group) {
        for (String path : paths) {
            if (group.admits().test(path)) {
                return Optional.of(path + " is in its scope");
            }
        }
        return paths.isEmpty() && group.scope().equals(Scope.EVERYWHERE)
                ? Optional.of("its scope is every file")
                : Optional.empty();
    }

    /// With no task to go by, the nearest rule comes first, and of equally near ones the best proven.
    private Scored<Decision> weighed(Decision rule, int nearness, String reason) {
        if (task.isEmpty()) {
            return new Scored<>(
                    rule, 1 - 1 / (1 + nearness + rule.evidence().confidence()), Reasons.around(rule, reason));
        }
        Scored<Decision> match = task.get().weigh(rule, NEAR * Math.sqrt(nearness));
        return new Scored<>(rule, match.score(), Reasons.around(rule, reason + "; " + match.reason()));
    }

    /// A run's decision is about one task, and must share more with this one than the thing that both concern:
    /// rounding the button teaches nothing about making it bold.
    private boolean concernsTheWork(Decision decision) {
        return decision.isTaught()
                || work.isEmpty()
                || memory.terms(decision.statement().inOneText()).stream().anyMatch(work::contains);
    }

    private boolean reaches(Decision decision) {
        return paths.isEmpty() || memory.scoped().admitsAny(decision.scope(), paths);
    }

    /// A pattern quotes its members.
    private boolean reaches(LearnedPattern pattern) {
        return pattern.members().stream()
                .flatMap(id -> memory.decisions().get(id).stream())
                .allMatch(this::reaches);
    }
}
