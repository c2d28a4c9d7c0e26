package dev.precedent.engine.turn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.check.KnownRules;
import dev.precedent.engine.port.FileHistory;
import dev.precedent.engine.port.TurnFiles;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.knowledge.Catch;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.turn.AgentSession;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import dev.precedent.model.turn.Turn;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// One call of a hook, made while no other is under way in the checkout.
final class HookCall {
    private static final int MOST_SENT_BACK = 3;
    private static final int MOST_SHOWN = 8;
    private static final Duration SESSION_LIFE = Duration.ofDays(3);
    private static final String SENT_BACK = "Precedent: this change breaks the project's rules.";

    private final AgentHooks.Parts parts;
    private final HookEvent event;
    private final FileHistory history;
    private final TurnFiles files;
    private final long now;
    private final List<String> faults = new ArrayList<>();
    private List<AgentSession> others;
    private AgentSession session;
    private @Nullable KnownRules known;

    HookCall(AgentHooks.Parts parts, HookEvent event) {
        this.parts = parts;
        this.event = event;
        history = parts.changes().history();
        files = parts.turns();
        now = parts.clock().millis();
        String id = Id.derivedValue(Words.of(event.editor()), event.session());
        List<AgentSession> all = files.sessions();
        session = all.stream().filter(each -> each.id().equals(id)).findAny().orElse(AgentSession.fresh(id));
        others = all.stream().filter(each -> !each.id().equals(id)).toList();
    }

    HookReply answer() {
        HookReply reply = switch (event.kind()) {
            case FORGOT -> forgot();
            case PROMPTED -> prompted();
            case READ -> HookReply.context(brief(ownPaths(), 0));
            case ACTED -> acted();
            case STOPPING -> stopping();
            case ENDED -> ended();
        };
        files.save(session.calledAt(now));
        return reply;
    }

    /// What went wrong without keeping the rest from being done.
    Optional<String> fault() {
        return Stream.concat(faults.stream(), Stream.ofNullable(known).flatMap(rules -> rules.warnings().stream()))
                .findFirst();
    }

    private HookReply forgot() {
        dropIdleSessions();
        session = session.forgetting(history.now());
        Turn turn = session.turn();
        return HookReply.context(brief(
                turn == null
                        ? List.of()
                        : session.wroteSince(turn.startedMillis()).toList(),
                0));
    }

    private HookReply prompted() {
        Turn open = session.turn();
        String prompt = Secrets.mask(
                        event.prompt().substring(0, Math.min(event.prompt().length(), 4 * RunRequest.LIMIT)))
                .strip();
        // A client may hand our own message back as a prompt, or report one prompt twice.
        if (open != null
                && (prompt.contains(SENT_BACK)
                        || (open.prompt().equals(prompt) && open.base().equals(history.now())))) {
            return HookReply.NOTHING;
        }
        List<Judgement.Breach> standing = closeUnfinished(session, others);
        Turn.Moment base = history.now();
        session = session.with(begin(prompt, base));
        String left = standing.isEmpty()
                ? ""
                : "Precedent: the turn that was broken off left lines that break the project's rules.\n"
                        + listed(standing);
        return new HookReply(
                (left + "\n"
                                + brief(
                                        parts.briefing().filesInPlay(prompt, history.files(base.tree())),
                                        Tokens.estimate(left)))
                        .strip(),
                "",
                left);
    }

    private HookReply ended() {
        var _ = closeUnfinished(session, others);
        session = session.with(null);
        return HookReply.NOTHING;
    }

    private HookReply acted() {
        Turn open = session.turn();
        Optional<Turn.Moment> before = Optional.ofNullable(session.seen());
        Turn.Moment after = history.now();
        List<String> changed = before.filter(_ -> open == null || event.paths().isEmpty()).stream()
                .flatMap(seen -> history.between(seen.tree(), after.tree()).stream())
                .map(ChangedFile::path)
                .toList();
        // An edit says which file it wrote. A command answers for all that has changed since this agent's last hook,
        // or,
        // if somebody else may have been at work, for the files that it names.
        boolean alone = open != null
                && others.stream()
                        .noneMatch(other -> other.calledMillis() >= open.latestMillis()
                                || other.isAtWork(Instant.ofEpochMilli(now)));
        List<String> written = event.paths().isEmpty()
                ? changed.stream()
                        .filter(path -> alone || event.command().contains(path.substring(path.lastIndexOf('/') + 1)))
                        .toList()
                : ownPaths();
        // With no prompt to mark its start, a turn must not take in what the person has done since the last.
        Turn turn = requireNonNullElseGet(
                        open,
                        () -> begin(
                                "",
                                before.filter(_ -> written.containsAll(changed)).orElse(after)))
                .at(after, now);
        session = session.with(turn).writing(written, now);
        if (written.isEmpty()) {
            return HookReply.context(session.had().isEmpty() ? brief(List.of(), 0) : "");
        }
        TurnChange change = changeOf(session, others).only(written);
        Set<String> heard =
                turn.heard().stream().map(breach -> Catch.of(breach).key()).collect(toSet());
        List<Judgement.Breach> news = judge(change).stream()
                .filter(breach -> !heard.contains(Catch.of(breach).key()))
                .toList();
        session = session.with(turn.warned(news));
        String warning =
                news.isEmpty() ? "" : "Precedent: that edit breaks the project's rules. Mend it now.\n" + listed(news);
        return HookReply.context((warning + "\n"
                        + brief(
                                change.files().files().stream()
                                        .map(ChangedFile::path)
                                        .limit(RunRequest.MOST_FILES)
                                        .toList(),
                                Tokens.estimate(warning)))
                .strip());
    }

    private HookReply stopping() {
        Turn open = session.turn();
        if (open == null) {
            return HookReply.NOTHING;
        }
        session = session.with(open.at(history.now(), now));
        Turn turn = judged(session, others);
        List<Judgement.Breach> binding = binding(turn);
        if (!binding.isEmpty() && turn.rounds().size() <= MOST_SENT_BACK && event.heard()) {
            session = session.with(turn);
            return new HookReply(
                    "",
                    SENT_BACK
                            + " Mend these lines before you finish. Do not excuse them or edit the rules: only a person may. If you did not write a line, leave it and say so.\n"
                            + listed(binding),
                    "");
        }
        finish(turn);
        session = session.with(null);
        return new HookReply(
                "",
                "",
                binding.isEmpty()
                        ? ""
                        : "Precedent sent the agent back %s, and its change still breaks a rule:\n%s"
                                .formatted(Words.count(turn.rounds().size() - 1L, "time"), listed(binding)));
    }

    /// A client reports no stop for a turn that the person broke off. Whatever changed after its last tool is not its.
    ///
    /// Returns the binding rules that it left broken.
    private List<Judgement.Breach> closeUnfinished(AgentSession left, List<AgentSession> besides) {
        try {
            if (left.turn() != null) {
                Turn turn = judged(left, besides);
                finish(turn);
                return binding(turn);
            }
        } catch (PrecedentException e) {
            faults.add("An interrupted turn could not be recorded. " + e.getMessage());
        }
        return List.of();
    }

    private static List<Judgement.Breach> binding(Turn turn) {
        return turn.rounds().getLast().broken().stream()
                .filter(breach -> breach.rule().binding())
                .toList();
    }

    private void dropIdleSessions() {
        Map<Boolean, List<AgentSession>> idle = others.stream()
                .collect(Collectors.partitioningBy(other -> other.calledMillis() < now - SESSION_LIFE.toMillis()));
        others = requireNonNull(idle.get(false));
        for (AgentSession old : requireNonNull(idle.get(true))) {
            var _ = closeUnfinished(old, others);
            files.remove(old);
        }
        if (session.turn() == null && others.stream().allMatch(other -> other.turn() == null)) {
            history.clearIfOld();
        }
    }

    private Turn judged(AgentSession whose, List<AgentSession> besides) {
        TurnChange change = changeOf(whose, besides);
        return change.turn().after(change.asARound(judge(change)));
    }

    private void finish(Turn turn) {
        String diff = turn.rounds().getLast().diff();
        if (!diff.isEmpty() || turn.rounds().size() > 1 || !turn.heard().isEmpty()) {
            files.finish(turn, Excuses.in(Diff.parse(diff)));
        }
    }

    private TurnChange changeOf(AgentSession whose, List<AgentSession> besides) {
        Turn turn = requireNonNull(whose.turn());
        Set<String> own = whose.wroteSince(turn.startedMillis()).collect(toSet());
        return TurnChange.of(
                turn,
                history,
                besides.stream()
                        .flatMap(other -> other.wroteSince(turn.startedMillis()))
                        .filter(path -> !own.contains(path))
                        .collect(toSet()));
    }

    private List<Judgement.Breach> judge(TurnChange change) {
        Judgement judgement = change.judge(known(), parts.parsers(), files.refusedExcuses());
        judgement
                .faults()
                .forEach(fault -> faults.add(
                        "%s: %s".formatted(fault.where().path(), fault.where().detail())));
        return judgement.violations();
    }

    private String brief(List<String> paths, int tokensTaken) {
        if (!event.heard()) {
            return "";
        }
        Turn turn = session.turn();
        TurnBriefing.Told told = parts.briefing()
                .tell(
                        event,
                        turn == null ? "" : turn.prompt(),
                        paths,
                        known().cards(),
                        session.had(),
                        tokensTaken,
                        faults::add);
        session = session.having(told.keys()).with(turn == null ? null : turn.told(told.rules(), told.docs()));
        return told.text();
    }

    private Turn begin(String prompt, Turn.Moment base) {
        return Turn.begin(
                event.editor(),
                parts.changes().root().toString(),
                prompt.length() > RunRequest.LIMIT ? Words.shorten(prompt, RunRequest.LIMIT / 2) : prompt,
                now,
                base);
    }

    /// An agent also reads and writes outside the repository.
    private List<String> ownPaths() {
        return event.paths().stream()
                .flatMap(path -> {
                    try {
                        return Stream.of(parts.changes().fromRoot(path));
                    } catch (PrecedentException _) {
                        return Stream.empty();
                    }
                })
                .toList();
    }

    private KnownRules known() {
        if (known == null) {
            known = new KnownRules(
                    parts.rules(), parts.parsers(), parts.changes().marks(), false);
        }
        return known;
    }

    private static String listed(List<Judgement.Breach> breaches) {
        return breaches.stream()
                        .limit(MOST_SHOWN)
                        .map(breach -> "- %s: `%s`\n  The rule%s: %s"
                                .formatted(
                                        Words.shorten(breach.where().place(), 200),
                                        Words.shorten(breach.where().detail(), 120),
                                        breach.rule().binding()
                                                ? ""
                                                : " (its check is on trial, and may be wrong here)",
                                        Words.shorten(breach.rule().words(), 300)))
                        .collect(joining("\n"))
                + (breaches.size() > MOST_SHOWN
                        ? "\nAnd %d more: `precedent check` lists them.".formatted(breaches.size() - MOST_SHOWN)
                        : "");
    }
}
