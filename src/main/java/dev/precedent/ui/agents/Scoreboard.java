package dev.precedent.ui.agents;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Incident;
import dev.precedent.model.knowledge.Mark;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.turn.Editor;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Whether the rules are working: what guards caught, what had to be said again, and what was right at once.
///
/// @param weeks the latest, oldest first
record Scoreboard(Count all, List<Count> weeks, SequencedMap<String, Count> byClient, FirstAttempts firstAttempts) {
    static final int WEEKS = 8;
    static final Scoreboard EMPTY = of(List.of(), Map.of(), List.of(), Instant.EPOCH);

    record Count(int caught, int repeated, int rightAtOnce, int judged) {
        static final Count NONE = new Count(0, 0, 0, 0);

        Count plus(Count other) {
            return new Count(
                    caught + other.caught,
                    repeated + other.repeated,
                    rightAtOnce + other.rightAtOnce,
                    judged + other.judged);
        }
    }

    private record Entry(Instant at, String client, Count count) {}

    /// @param runs oldest first
    /// @param verdicts the one that counts for each run that anybody judged
    static Scoreboard of(List<RunSummary> runs, Map<RunId, Result> verdicts, List<Incident> incidents, Instant now) {
        Map<String, String> clients =
                runs.stream().collect(toMap(run -> run.runId().value(), run -> clientOf(run.request())));
        Set<RunId> touchedUp = runs.stream()
                .filter(run -> run.request().isByHand() && run.status().isJudgeable())
                .flatMap(run -> run.request().earlier().stream())
                .collect(toSet());
        var marks = new ArrayList<Mark>();
        var entries = new ArrayList<Entry>();
        runs.forEach(run -> FirstAttempts.mark(
                        run,
                        Optional.ofNullable(
                                touchedUp.contains(run.runId()) ? Result.FAILURE : verdicts.get(run.runId())))
                .ifPresent(mark -> {
                    marks.add(mark);
                    entries.add(new Entry(
                            mark.at(), clientOf(run.request()), new Count(0, 0, mark.succeeded() ? 1 : 0, 1)));
                }));
        incidents.forEach(incident -> entries.add(new Entry(
                incident.at(),
                clients.getOrDefault(
                        incident.occasion().id(),
                        incident.occasion().kind() == Subject.Kind.CHECK ? "Commits and checks" : "Elsewhere"),
                incident.kind() == Incident.Kind.CAUGHT ? new Count(1, 0, 0, 0) : new Count(0, 1, 0, 0))));
        return new Scoreboard(
                sum(entries.stream()),
                IntStream.range(0, WEEKS)
                        .mapToObj(ago -> sum(entries.stream()
                                .filter(entry -> Math.max(
                                                        0,
                                                        Duration.between(entry.at(), now)
                                                                .toDays())
                                                / 7
                                        == ago)))
                        .toList()
                        .reversed(),
                entries.stream().collect(toMap(Entry::client, Entry::count, Count::plus, TreeMap::new)),
                new FirstAttempts(marks));
    }

    private static Count sum(Stream<Entry> entries) {
        return entries.map(Entry::count).reduce(Count.NONE, Count::plus);
    }

    private static String clientOf(RunRequest request) {
        return request.isByHand()
                ? "By hand"
                : Words.parse(Editor.class, request.client()).map(Editor::title).orElse("Precedent's runs");
    }
}
