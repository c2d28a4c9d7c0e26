package dev.precedent.ui.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.run.RecordedEvent;
import dev.precedent.model.run.RunEvent;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventLogTest {
    private static final RunId RUN = RunId.random();

    private final EventLog log = new EventLog();

    @Test
    void liveEventsWaitForThePastAndNoneIsKeptTwice() {
        assertThat(log.add(List.of(note(3), note(4)))).isFalse();

        log.add(List.of(note(1), note(2), note(3)));
        log.add(List.of(note(4), note(5)));

        assertThat(log.trace().events()).extracting(RecordedEvent::sequence).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void thePastOfAPrunedRunIsWholeDespiteItsGaps() {
        log.addPast(List.of(note(1), note(4), note(9)));

        assertThat(log.addPast(List.of(note(1), note(4), note(9)))).isFalse();
        assertThat(log.trace().events()).extracting(RecordedEvent::sequence).containsExactly(1, 4, 9);
    }

    @Test
    void aBurstOfWordsKeepsEveryWordInAFewSteps() {
        var prompt = new Prompt(List.of(), null, 10, 0, 0, List.of());
        log.add(List.of(event(1, new RunEvent.Thinking("a plan", prompt))));

        log.add(IntStream.rangeClosed(2, 1_001)
                .mapToObj(i -> event(i, new RunEvent.Streamed("w ")))
                .toList());

        assertThat(log.trace().events()).hasSize(5);
        assertThat(log.trace().of(AgentId.RESEARCH).exchanges().getFirst().text())
                .isEqualTo("w ".repeat(1_000));
    }

    private static RecordedEvent note(int sequence) {
        return event(sequence, new RunEvent.Noted("step " + sequence, false));
    }

    private static RecordedEvent event(int sequence, RunEvent event) {
        return new RecordedEvent(RUN, sequence, Instant.ofEpochMilli(sequence), AgentId.RESEARCH, event);
    }
}
