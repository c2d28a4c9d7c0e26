package dev.precedent.engine.knowledge.guarding;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.knowledge.Questions;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.guard.drawing.Drawing;
import dev.precedent.learning.guard.drawing.HandEdits;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.Memo;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.StartingScope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.SecretValues;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Offers a rule for each line of an agent's that the developer has rewritten, where a guard can tell the two apart.
///
/// @param agentAtWork whether an editor's agent may be changing the files at that time
public record RewriteOffers(
        KnowledgeBase knowledge,
        AgentRouting routing,
        RunStore runs,
        Checkout checkout,
        GuardSearch.Tools tools,
        Predicate<Instant> agentAtWork) {
    /// Later than this, a rewrite is more likely new work than a correction.
    private static final Duration JUST_WRITTEN = Duration.ofDays(2);

    private static final int MOST_LINES = 100;
    private static final int MOST_AT_A_TIME = 5;

    /// @param inReview whether it was made in the run's change, which is a correction whatever it changes
    private record Seen(RunId run, HandEdits.Rewrite rewrite, boolean inReview) {}

    /// Looks through the changes that were applied or touched up.
    ///
    /// @param recent the developer's own, newest first
    public void offer(List<RunSummary> recent) {
        if (agentAtWork.test(knowledge.now())) {
            return;
        }
        var byGuard = new LinkedHashMap<Guard, List<Seen>>();
        for (Seen seen : rewrites(recent)) {
            HandEdits.Rewrite rewrite = seen.rewrite();
            ExampleLanguage language = ExampleLanguage.of(rewrite.path(), tools.parsers());
            new Drawing("", tools.vocabulary()::terms, rewrite.path(), language.glob(), tools.parsers())
                    .from(new Samples(List.of(rewrite.bad()), List.of(rewrite.good()))).stream()
                            .findFirst()
                            .filter(guard -> guard.reads() == Guard.Reads.CODE || guard.reads() == Guard.Reads.STRINGS)
                            .ifPresent(guard -> byGuard.computeIfAbsent(guard, _ -> new ArrayList<>())
                                    .add(seen));
        }
        if (byGuard.isEmpty()) {
            return;
        }
        List<Guard> known = GuardExchange.guarded(knowledge.stores()).stream()
                .map(rule -> rule.curation().guard())
                .filter(Objects::nonNull)
                .toList();
        byGuard.entrySet().stream()
                .filter(offer -> offer.getValue().size() > 1
                        || offer.getValue().getFirst().inReview()
                        || !offer.getValue().getFirst().rewrite().onlyChangesAValue())
                .filter(offer -> known.stream()
                        .noneMatch(
                                guard -> guard.pattern().equals(offer.getKey().pattern())))
                .filter(offer -> knowledge
                        .stores()
                        .reviews()
                        .find(List.of(item(offer.getKey(), offer.getValue()).reviewId()))
                        .isEmpty())
                .sorted(Comparator.comparingInt(offer -> -offer.getValue().size()))
                .limit(MOST_AT_A_TIME)
                .forEach(offer -> offer(offer.getKey(), offer.getValue()));
    }

    /// A line that a later run wrote is no person's.
    private List<Seen> rewrites(List<RunSummary> recent) {
        var seen = new ArrayList<Seen>();
        var accountedFor = new HashSet<String>();
        var uncommitted = new Memo<Set<String>>(1);
        for (RunSummary run : recent) {
            boolean byHand = run.request().isByHand();
            if (run.createdAt().isBefore(knowledge.now().minus(JUST_WRITTEN))
                    || run.disposition() == RunSummary.Disposition.DISCARDED
                    || !(byHand || run.disposition() == RunSummary.Disposition.APPLIED)) {
                continue;
            }
            var trace = new Trace(runs.events(run.runId()));
            Stream<String> diffs = byHand
                    ? trace.all(RunEvent.Acted.class).stream()
                            .filter(acted -> acted.action().writes())
                            .map(RunEvent.Acted::patch)
                    : Stream.of(trace.diff());
            for (FileDiff file :
                    diffs.flatMap(diff -> Diff.parse(diff).files().stream()).toList()) {
                (byHand ? HandEdits.in(file) : inTheFilesNow(file, run, uncommitted))
                        .stream()
                                .filter(rewrite ->
                                        !accountedFor.contains(file.path() + rewrite.good()) && !holdsASecret(rewrite))
                                .forEach(rewrite -> seen.add(new Seen(run.runId(), rewrite, byHand)));
                file.added()
                        .forEach(line ->
                                accountedFor.add(file.path() + line.text().strip()));
            }
        }
        return seen.stream().limit(MOST_LINES).toList();
    }

    /// Another branch's version of a line, or a teammate's, is not this person's rewrite.
    private List<HandEdits.Rewrite> inTheFilesNow(FileDiff file, RunSummary run, Memo<Set<String>> uncommitted) {
        return ChangedFile.whole(file.path(), () -> tools.files().text(file.path()))
                .readable()
                .map(text -> HandEdits.in(file, text))
                .filter(found -> !found.isEmpty())
                .filter(_ -> uncommitted
                                .of(
                                        "",
                                        _ -> tools.files().select(LineSelection.WORKING_TREE).files().stream()
                                                .map(ChangedFile::path)
                                                .collect(toSet()))
                                .contains(file.path())
                        || checkout.history(file.path(), 1).stream()
                                .anyMatch(commit -> commit.author().equals(run.author())
                                        && commit.at().isAfter(run.createdAt())))
                .orElse(List.of());
    }

    private static boolean holdsASecret(HandEdits.Rewrite rewrite) {
        return SecretValues.forFile(rewrite.path()).occur(rewrite.good())
                || rewrite.bad().contains("__secret_");
    }

    private void offer(Guard guard, List<Seen> seen) {
        ReviewItem item = item(guard, seen);
        DecisionId id = item.decisions().getFirst();
        HandEdits.Rewrite first = seen.getLast().rewrite();
        List<String> paths =
                seen.stream().map(each -> each.rewrite().path()).distinct().toList();
        var statement = Statement.rule("Write code like `%s`, not like `%s`".formatted(first.good(), first.bad()));
        Embedding embedding = knowledge.embed(statement);
        var samples = Samples.NONE.plus(new Samples(
                seen.stream()
                        .limit(MOST_AT_A_TIME)
                        .map(each -> each.rewrite().bad())
                        .toList(),
                seen.stream()
                        .limit(MOST_AT_A_TIME)
                        .map(each -> each.rewrite().good())
                        .toList()));
        Decision draft = knowledge.draft(
                id,
                statement,
                new Source(Source.Kind.REWRITE, seen.getLast().run().value()),
                routing.routed(statement, embedding, paths),
                Curation.declared(DecisionStatus.PROPOSED)
                        .withScope(StartingScope.of(paths, checkout.files()))
                        .withSamples(samples),
                new KnowledgeBase.Grounds(paths, List.of(), List.of()));
        Guard counted = new GuardSearch(tools, draft).reach(guard).guard();
        knowledge.amend(amendment -> {
            if (amendment.find(List.of(id)).isEmpty()) {
                amendment.add(new Embedded(draft.with(draft.curation().withGuard(counted)), embedding));
            } else if (amendment.require(id).status() == DecisionStatus.PROPOSED) {
                amendment.change(id, "rewritten again", rule -> rule.alsoFor(draft));
                ReviewStore reviews = amendment.stores().reviews();
                reviews.remove(reviews.openOn(List.of(id)).stream()
                        .filter(open -> open.kind() == ReviewItem.Kind.REWRITE)
                        .map(ReviewItem::reviewId)
                        .toList());
            }
            amendment.ask(List.of(item.about(seen.getFirst().run(), counted)));
        });
    }

    private ReviewItem item(Guard guard, List<Seen> seen) {
        boolean repeated = seen.size() > 1;
        return Questions.item(
                knowledge.project(),
                repeated ? ReviewItem.Kind.REPEATED_REWRITE : ReviewItem.Kind.REWRITE,
                List.of(new DecisionId(Id.derivedValue(knowledge.project().value(), "rewrite", guard.inWords()))),
                "",
                repeated
                        ? "You have made this same change to %d lines that agents wrote.".formatted(seen.size())
                        : "You rewrote this line, which an agent had just written.",
                knowledge.now());
    }
}
