package dev.precedent.engine.knowledge.guarding;

import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.learning.guard.Guards;
import dev.precedent.learning.guard.drawing.Narrowing;
import dev.precedent.learning.guard.drawing.Retries;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.project.SecretValues;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/// Keeps rules' guards in step with their examples. Searching is slow, so it is done between transactions.
///
/// A guard goes on trial by itself, and binds only by a person's act: that of a golden rule is never made or changed
/// here without one.
public record GuardKeeper(KnowledgeBase knowledge, GuardSearch.Tools tools) {
    /// After a person gave a rule examples.
    ///
    /// @param evenIfGolden whether the person made it golden in the same breath
    public Decision draw(DecisionId id, boolean evenIfGolden) {
        Decision rule = knowledge.require(id);
        if (rule.samples().bad().isEmpty() || !isOpen(rule)) {
            return rule;
        }
        var search = new GuardSearch(tools, rule);
        return holdsUp(rule, search) ? rule : settle(rule, search.best(), List.of(), evenIfGolden);
    }

    /// After a note on a change.
    public Decision drawFrom(DecisionId id, Diff rejected) {
        Decision rule = knowledge.require(id);
        if (!rule.samples().bad().isEmpty() || rule.curation().guard() != null) {
            return draw(id, false);
        }
        return new GuardSearch(tools, rule)
                .culprit(rejected)
                .map(culprit -> settle(rule, Optional.of(culprit.reach()), List.of(culprit.line()), false))
                .orElse(rule);
    }

    /// After a person accepted a change in place of another. The guard is then also offered for promotion.
    ///
    /// @param proof what the two changes are, in words
    public void drawBetween(DecisionId id, Diff rejected, Diff accepted, RunId run, String proof) {
        Decision rule = knowledge.require(id);
        Predicate<String> inScope = rule.scope().admitting();
        List<String> known = rule.curation().samples().bad();
        Optional<Retries.Pair> pair =
                Retries.between(rule.statement().chosen(), known, rejected.only(inScope), accepted.only(inScope));
        if (pair.isEmpty() || !isOpen(rule)) {
            return;
        }
        var search = new GuardSearch(tools, rule);
        List<String> bad = List.of(pair.get().bad());
        Guard old = rule.curation().guard();
        ExampleLanguage language = ExampleLanguage.of(pair.get().path(), tools.parsers());
        Optional<GuardReach> found = old != null && holdsUp(rule, search)
                ? Optional.of(search.reach(old))
                : search.best(
                        language,
                        rule.curation()
                                .samples()
                                .plus(new Samples(bad, pair.get().good())),
                        Retries.added(accepted.only(inScope.and(Guards.covering(language.glob())))));
        if (!rule.golden()) {
            settle(rule, found, bad, false);
        }
        found.ifPresent(reach -> knowledge.amend(amendment -> amendment.ask(
                List.of(offer(amendment, id, reach.guard(), "This guard would have stopped " + proof + ".")
                        .about(run, reach.guard())))));
    }

    /// With its count, and refused if it could not be enforced.
    public GuardReach reach(DecisionId id, Guard guard) {
        Decision rule = knowledge.require(id);
        Guards.validate(guard, rule.curation().scope(), tools.parsers());
        return new GuardSearch(tools, rule).reach(guard);
    }

    public List<GuardReach> proposals(DecisionId id) {
        Decision rule = knowledge.require(id);
        if (rule.samples().bad().isEmpty()) {
            throw PrecedentException.badInput(
                    "The rule has no bad example to draw a guard from. Teach it again with --bad CODE and --good CODE.");
        }
        return new GuardSearch(tools, rule).all();
    }

    /// Makes a flagged line a good example, and narrows the guard to let it through. A file that is flagged as a whole
    /// leaves the rule's scope.
    public Decision allow(DecisionId id, String path, String text, int line) {
        Decision rule = knowledge.require(id);
        Guard guard = rule.curation().guard();
        if (guard == null) {
            throw PrecedentException.conflict("Decision %s has no guard.".formatted(id.abbreviated()));
        }
        if (line == 0) {
            Scope without = new Scope(Stream.concat(rule.scope().globs().stream(), Stream.of("!/" + path))
                    .toList());
            return curate(id, "scope narrowed by " + path, curation -> curation.withScope(without));
        }
        List<String> bad = rule.curation().samples().bad();
        Guard narrowed = Narrowing.allowing(guard, path, text, line, bad, tools.parsers())
                .orElseThrow(
                        () -> PrecedentException.conflict(
                                "No guard can tell that line from the rule's bad example. Excuse it with a `precedent-allow` comment, or change the rule's scope."));
        if (narrowed.equals(guard)) {
            throw PrecedentException.badInput("The guard does not flag line %d of %s.".formatted(line, path));
        }
        String fine = new GuardViolation(
                        guard,
                        path,
                        line,
                        text.lines().skip(line - 1L).findFirst().orElse(""))
                .masked()
                .text();
        if (narrowed.unless().stream()
                .anyMatch(exception -> !guard.unless().contains(exception)
                        && SecretValues.forFile(path).occur(exception))) {
            throw PrecedentException.conflict(
                    "That line holds a secret, which a rule must not. Excuse it with a `precedent-allow` comment.");
        }
        Guard counted = reach(id, narrowed).guard();
        return curate(
                id,
                "guard narrowed",
                curation -> curation.withGuard(counted)
                        .withSamples(
                                curation.samples().plus(new Samples(List.of(), List.of(Words.shorten(fine, 400))))));
    }

    /// After its scope has changed.
    public Decision recount(Decision rule) {
        Guard guard = rule.curation().guard();
        if (guard == null) {
            return rule;
        }
        Guard counted = new GuardSearch(tools, rule).reach(guard).guard();
        return curate(
                rule.decisionId(),
                "",
                curation -> guard.equals(curation.guard()) ? curation.withGuard(counted) : curation);
    }

    /// Whether its guard is for code to make.
    private static boolean isOpen(Decision rule) {
        Guard guard = rule.curation().guard();
        return rule.isCurrent() && (guard == null || (guard.making().drawn() && !rule.golden()));
    }

    /// A guard that a person has narrowed is kept for as long as it fits the examples.
    private static boolean holdsUp(Decision rule, GuardSearch search) {
        Guard guard = rule.curation().guard();
        return guard != null && !guard.unless().isEmpty() && search.reach(guard).isSound();
    }

    /// Does nothing if somebody has changed the rule's standing or guard since it was read.
    private Decision settle(Decision rule, Optional<GuardReach> found, List<String> bad, boolean evenIfGolden) {
        DecisionId id = rule.decisionId();
        Guard guard = found.map(GuardReach::guard).orElse(null);
        return knowledge.amendOne(amendment -> {
            Decision now = amendment.require(id);
            if (now.golden() != rule.golden()
                    || !Objects.equals(now.curation().guard(), rule.curation().guard())) {
                return id;
            }
            if (!rule.golden() || evenIfGolden) {
                amendment.curate(
                        id,
                        guard == null ? "guard dropped, since it does not fit the examples" : "guard drawn",
                        curation -> curation.withGuard(guard)
                                .withSamples(curation.samples()
                                        .plus(new Samples(guard == null ? List.of() : bad, List.of()))));
            } else if (guard != null) {
                amendment.ask(List.of(
                        offer(amendment, id, guard, "This guard flags the rule's bad examples, and no good one.")
                                .withGuard(guard)));
            }
            return id;
        });
    }

    private static ReviewItem offer(Amendment amendment, DecisionId id, Guard guard, String reason) {
        return Questions.item(
                amendment.project(),
                ReviewItem.Kind.GUARD_OFFER,
                List.of(id),
                guard.inWords(),
                reason,
                amendment.now());
    }

    private Decision curate(DecisionId id, String action, UnaryOperator<Curation> change) {
        return knowledge.amendOne(
                amendment -> amendment.curate(id, action, change).decisionId());
    }
}
