package dev.precedent.model.turn;

import dev.precedent.model.RunId;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.run.Match;
import java.util.List;
import java.util.stream.Stream;

/// An agent's work on one prompt. Its texts have their secrets masked.
///
/// @param root the checkout in which it worked
/// @param base the files as it found them
/// @param latest the files after its last tool
/// @param sent the rules that it has been given in this turn, or still had from an earlier one
/// @param heard what the guards flagged while it was working
/// @param rounds each time that it meant to stop
public record Turn(
        RunId runId,
        Editor editor,
        String root,
        String prompt,
        long startedMillis,
        long latestMillis,
        Moment base,
        Moment latest,
        List<Match> sent,
        List<Reading> docs,
        List<Judgement.Breach> heard,
        List<Round> rounds) {

    /// A checkout at one time.
    ///
    /// @param tree the id of a git tree of its files
    /// @param head its commit, or an empty string
    /// @param stash the latest stash, likewise
    public record Moment(String tree, String head, String stash) {}

    /// The change so far, and what the guards make of it.
    ///
    /// @param leftOut the changed files that the diff cannot hold
    public record Round(String diff, List<String> leftOut, List<Judgement.Breach> broken, long atMillis) {}

    public static Turn begin(Editor editor, String root, String prompt, long now, Moment base) {
        return new Turn(
                RunId.random(), editor, root, prompt, now, now, base, base, List.of(), List.of(), List.of(), List.of());
    }

    public Turn at(Moment moment, long now) {
        return new Turn(runId, editor, root, prompt, startedMillis, now, base, moment, sent, docs, heard, rounds);
    }

    public Turn told(List<Match> rules, List<Reading> readings) {
        return new Turn(
                runId,
                editor,
                root,
                prompt,
                startedMillis,
                latestMillis,
                base,
                latest,
                plus(
                        sent,
                        rules.stream()
                                .filter(rule ->
                                        sent.stream().noneMatch(had -> had.id().equals(rule.id())))
                                .toList()),
                plus(docs, readings),
                heard,
                rounds);
    }

    public Turn warned(List<Judgement.Breach> breaches) {
        return new Turn(
                runId,
                editor,
                root,
                prompt,
                startedMillis,
                latestMillis,
                base,
                latest,
                sent,
                docs,
                plus(heard, breaches),
                rounds);
    }

    public Turn after(Round round) {
        return new Turn(
                runId,
                editor,
                root,
                prompt,
                startedMillis,
                round.atMillis,
                base,
                latest,
                sent,
                docs,
                heard,
                plus(rounds, List.of(round)));
    }

    private static <T> List<T> plus(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().toList();
    }
}
