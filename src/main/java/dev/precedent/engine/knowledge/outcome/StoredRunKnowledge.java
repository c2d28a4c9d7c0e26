package dev.precedent.engine.knowledge.outcome;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.agent.RunKnowledge;
import dev.precedent.engine.knowledge.AgentRouting;
import dev.precedent.engine.knowledge.Amendment;
import dev.precedent.engine.knowledge.KnowledgeBase;
import dev.precedent.engine.port.ReviewStore;
import dev.precedent.engine.port.RunStore;
import dev.precedent.learning.evidence.Appearance;
import dev.precedent.learning.guard.drawing.HandEdits;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Embedded;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Keeps each run's account of the decisions that it made, followed and cited.
public final class StoredRunKnowledge implements RunKnowledge {
    private final KnowledgeBase knowledge;
    private final AgentRouting routing;
    private final RunStore runs;
    private final Runnable followRulesFile;

    public StoredRunKnowledge(KnowledgeBase knowledge, AgentRouting routing, RunStore runs, Runnable followRulesFile) {
        this.followRulesFile = followRulesFile;
        this.knowledge = knowledge;
        this.routing = routing;
        this.runs = runs;
    }

    @Override
    public Decision decide(RunId run, AgentId agent, Statement statement, List<String> files, List<Receipt> receipts) {
        Statement checked = Statement.checked(statement.question(), statement.chosen(), statement.reasoning());
        Embedding embedding = knowledge.embed(checked);
        AgentRouting.Assignment maker = routing.named(agent);
        var source = new Source(Source.Kind.RUN, run.value());
        return knowledge.amendOne(amendment -> {
            Decision decision = amendment
                    .identicalTo(checked)
                    .orElseGet(() -> amendment.add(new Embedded(
                            knowledge.draft(
                                    DecisionId.random(),
                                    checked,
                                    source,
                                    maker,
                                    Curation.declared(DecisionStatus.PROPOSED),
                                    new KnowledgeBase.Grounds(files, List.of(), receipts)),
                            embedding)));
            DecisionId id = decision.decisionId();
            Use.Role role = decision.origin().source().kind() == Source.Kind.RUN ? Use.Role.MADE : Use.Role.FOLLOWED;
            replaceAccount(amendment, run, agent, List.of(Use.of(id, Subject.of(run), agent, role, amendment.now())));
            return id;
        });
    }

    /// A retry is made to follow its corrections, so its change is their example whatever their words.
    @Override
    public void cite(RunId run, AgentId stage, List<DecisionId> rules) {
        List<DecisionId> corrections = retryOf(run).stream()
                .flatMap(failed -> remarksOn(failed).corrections().stream())
                .map(Decision::decisionId)
                .toList();
        knowledge.amend(amendment -> replaceAccount(
                amendment,
                run,
                stage,
                amendment.find(rules).stream()
                        .map(Decision::decisionId)
                        .map(id -> Use.of(
                                id,
                                Subject.of(run),
                                stage,
                                corrections.contains(id) ? Use.Role.FOLLOWED : Use.Role.CITED,
                                amendment.now()))
                        .toList()));
    }

    @Override
    public Decision follow(RunId run, AgentId agent, DecisionId precedent) {
        return knowledge.amendOne(amendment -> {
            amendment.require(precedent);
            replaceAccount(
                    amendment,
                    run,
                    agent,
                    List.of(Use.of(precedent, Subject.of(run), agent, Use.Role.FOLLOWED, amendment.now())));
            return precedent;
        });
    }

    @Override
    public void settle(RunId run, String task, String diff, @Nullable Result checks) {
        Diff change = Diff.parse(diff);

        knowledge.amend(amendment -> {
            List<Use> account = account(amendment, run).toList();
            Map<DecisionId, Decision> decisions =
                    amendment.find(account.stream().map(Use::decisionId).toList()).stream()
                            .collect(toMap(Decision::decisionId, decision -> decision));
            amendment.use(account.stream()
                    .flatMap(use -> Optional.ofNullable(decisions.get(use.decisionId())).stream()
                            .map(decision -> inDiff(use, decision, task, change))
                            .filter(settled -> !settled.equals(use)))
                    .toList());
            amendment.judge(Subject.of(run), Judge.CHECKS, checks, null, List.of());
        });
    }

    /// Follows the run's disposition, so it also serves after an Undo, which is no sign that the change failed.
    @Override
    public void applied(RunId run) {
        boolean applied = runs.find(run)
                .filter(summary -> summary.disposition() == RunSummary.Disposition.APPLIED)
                .isPresent();
        knowledge.amend(amendment -> {
            amendment.setApplied(
                    account(amendment, run)
                            .filter(use -> use.applied() != applied)
                            .toList(),
                    applied);
            if (!applied) {
                ReviewStore reviews = amendment.stores().reviews();
                reviews.remove(reviews.open().stream()
                        .filter(item -> item.kind() == ReviewItem.Kind.SUSPECTED_REVERT && run.equals(item.runId()))
                        .map(ReviewItem::reviewId)
                        .toList());
            }
        });
    }

    @Override
    public Remarks remarksOn(RunId failed) {
        var tries = new LinkedHashSet<RunId>();
        for (Optional<RunId> next = Optional.of(failed); next.isPresent() && tries.add(next.get()); ) {
            next = runs.find(next.get())
                    .map(RunSummary::request)
                    .filter(was -> was.retryOf() != null || was.isByHand())
                    .flatMap(RunRequest::earlier);
        }
        List<Subject> subjects = tries.reversed().stream()
                .flatMap(this::withItsDecisions)
                .distinct()
                .toList();
        return new Remarks(
                subjects.stream()
                        .flatMap(subject -> Corrections.of(knowledge.stores(), subject).stream())
                        .distinct()
                        .toList(),
                Stream.concat(
                                subjects.stream()
                                        .flatMap(
                                                subject -> Corrections.failing(knowledge
                                                                .stores()
                                                                .evidence()
                                                                .outcomesOn(List.of(subject)))
                                                        .stream())
                                        .flatMap(verdict -> verdict.steering().stream()),
                                tries.reversed().stream().flatMap(this::touchUps))
                        .distinct()
                        .toList());
    }

    /// A retry starts afresh, and so must be told what a person had mended.
    private Stream<String> touchUps(RunId run) {
        return runs.find(run).filter(summary -> summary.request().isByHand()).stream()
                .flatMap(_ -> new Trace(runs.events(run)).all(RunEvent.Acted.class).stream())
                .flatMap(acted -> acted.action().writes()
                        ? Diff.parse(acted.patch()).files().stream()
                                .flatMap(file -> HandEdits.in(file).stream())
                                .map(edit ->
                                        "In %s write `%s`, not `%s`".formatted(edit.path(), edit.good(), edit.bad()))
                        : Stream.of("Leave %s as it is".formatted(acted.action().path())));
    }

    @Override
    public List<GuardedRule> guarded() {
        followRulesFile.run();
        return knowledge.stores().decisions().guarded().stream()
                .flatMap(rule -> GuardedRule.of(rule).stream())
                .toList();
    }

    @Override
    public void caught(RunId run, List<DecisionId> rules) {
        knowledge.amendWithoutComparing(amendment -> amendment.use(amendment.find(rules).stream()
                .map(rule ->
                        Use.of(rule.decisionId(), Subject.of(run), AgentId.VERIFY, Use.Role.CAUGHT, amendment.now()))
                .toList()));
    }

    @Override
    public boolean isAccepted(RunId run) {
        return knowledge.stores().evidence().outcomesOn(List.of(Subject.of(run))).stream()
                .anyMatch(verdict -> verdict.judge() == Judge.PERSON && verdict.result() == Result.SUCCESS);
    }

    private Optional<RunId> retryOf(RunId run) {
        return runs.find(run).map(summary -> summary.request().retryOf());
    }

    private Stream<Subject> withItsDecisions(RunId run) {
        return Stream.concat(
                Stream.of(Subject.of(run)),
                knowledge.stores().evidence().usesUnder(Subject.of(run)).stream()
                        .filter(use -> use.role() == Use.Role.MADE || use.role() == Use.Role.FOLLOWED)
                        .map(use -> Subject.of(use.decisionId())));
    }

    /// An agent decides again on a later attempt or a resumed run, and only its last decision is the run's.
    private static void replaceAccount(Amendment amendment, RunId run, AgentId agent, List<Use> uses) {
        List<Use> earlier =
                account(amendment, run).filter(use -> use.agent().equals(agent)).toList();
        amendment.unuse(earlier.stream()
                .filter(old -> uses.stream().noneMatch(use -> isSame(use, old)))
                .toList());
        amendment.use(uses.stream()
                .filter(use -> earlier.stream().noneMatch(old -> isSame(use, old)))
                .toList());
    }

    private static boolean isSame(Use one, Use other) {
        return one.decisionId().equals(other.decisionId())
                && one.role() == other.role()
                && Objects.equals(one.through(), other.through());
    }

    private static Stream<Use> account(Amendment amendment, RunId run) {
        return amendment.stores().evidence().usesUnder(Subject.of(run)).stream().filter(Use::isTrial);
    }

    private static Use inDiff(Use use, Decision decision, String task, Diff diff) {
        boolean shows = use.role() == Use.Role.MADE
                ? Appearance.carriesOut(decision, task, diff)
                : Appearance.shows(decision, diff);
        boolean retriedFor = use.role() == Use.Role.FOLLOWED && use.agent().isStage();
        return use.inDiff(
                shows,
                shows || retriedFor ? Appearance.example(decision, task, diff).orElse(null) : null);
    }
}
