package dev.precedent.model.run;

import static dev.precedent.model.AgentId.ARCHITECTURE;
import static dev.precedent.model.AgentId.IMPLEMENT;
import static dev.precedent.model.AgentId.ORCHESTRATOR;
import static dev.precedent.model.AgentId.RESEARCH;
import static dev.precedent.model.AgentId.VERIFY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TraceTest {
    private static final Prompt PROMPT = new Prompt(List.of(), null, 10, 0, 1, List.of());

    private final List<RecordedEvent> events = new ArrayList<>();

    @Test
    void listsAgentsOnceEachInSpawnOrder() {
        at(0, ORCHESTRATOR, new RunEvent.Started("m", "tree"));
        at(1, IMPLEMENT, spawned(1));
        at(2, VERIFY, spawned(1));
        at(3, IMPLEMENT, spawned(2));

        assertThat(trace().agents()).extracting(AgentTrace::agentId).containsExactly(IMPLEMENT, VERIFY);
        assertThat(trace().attempts()).isEqualTo(2);
    }

    @Test
    void replayShowsEachStatusInTurn() {
        at(0, VERIFY, spawned(1));
        at(1, VERIFY, new RunEvent.ContextLoaded(2, 1, List.of()));
        at(2, VERIFY, new RunEvent.Thinking("checks", null));
        at(3, VERIFY, new RunEvent.Completed(false));

        assertThat(IntStream.of(1, 2, 3, 99)
                        .mapToObj(count -> trace().upTo(count).of(VERIFY).status()))
                .containsExactly(AgentStatus.SPAWNED, AgentStatus.READING, AgentStatus.THINKING, AgentStatus.FAILED);
        assertThat(trace().of(VERIFY).knowledgeCount()).isEqualTo(3);
    }

    @Test
    void agentAtWorkWhenTheRunEndsIsStoppedWithItsClock() {
        at(0, RESEARCH, spawned(1));
        at(5, ORCHESTRATOR, new RunEvent.Ended(RunStatus.CANCELLED, ""));

        assertThat(trace().of(RESEARCH).status()).isEqualTo(AgentStatus.STOPPED);
        assertThat(trace().of(RESEARCH).elapsed(Instant.ofEpochSecond(99))).hasSeconds(5);
    }

    @Test
    void resumingARunDoesNotWakeAnAgentThatWasStopped() {
        at(0, RESEARCH, spawned(1));
        at(5, ORCHESTRATOR, new RunEvent.Ended(RunStatus.CANCELLED, ""));
        at(50, ORCHESTRATOR, new RunEvent.Started("m", "tree"));
        assertThat(trace().of(RESEARCH).status()).isEqualTo(AgentStatus.STOPPED);
        assertThat(trace().of(RESEARCH).elapsed(Instant.ofEpochSecond(99))).hasSeconds(5);

        at(51, RESEARCH, spawned(1));
        assertThat(trace().of(RESEARCH).status()).isEqualTo(AgentStatus.SPAWNED);
    }

    @Test
    void elapsedLeavesOutTheWaitBetweenAttempts() {
        at(0, IMPLEMENT, spawned(1));
        at(2, IMPLEMENT, new RunEvent.Completed(true));
        at(10, IMPLEMENT, spawned(2));

        assertThat(trace().of(IMPLEMENT).elapsed(Instant.ofEpochSecond(13))).hasSeconds(5);
    }

    @Test
    void elapsedIsNeverNegativeOnAClockThatLags() {
        at(10, IMPLEMENT, spawned(1));

        assertThat(trace().of(IMPLEMENT).elapsed(Instant.ofEpochSecond(8))).isZero();
    }

    @Test
    void streamedWordsAddUpUntilTheReplyReplacesThem() {
        at(0, RESEARCH, new RunEvent.Thinking("files", PROMPT));
        at(1, RESEARCH, new RunEvent.Streamed("a"));
        at(2, RESEARCH, new RunEvent.Streamed("b"));
        assertThat(trace().of(RESEARCH).exchanges()).containsExactly(new Exchange("files", PROMPT, "ab", null));

        var reply = new Reply("abc", 7, 3, 1_000, false);
        at(3, RESEARCH, new RunEvent.Replied(reply));
        assertThat(trace().of(RESEARCH).exchanges()).containsExactly(new Exchange("files", PROMPT, "abc", reply));
    }

    @Test
    void wordsWhoseRequestIsMissingAreLeftOut() {
        at(1, RESEARCH, new RunEvent.Streamed("a"));
        at(2, RESEARCH, replied(1_000));

        assertThat(trace().of(RESEARCH).exchanges()).isEmpty();
    }

    @Test
    void overlappingCallsCountOnceInModelTimeAndEachInTokens() {
        at(4, RESEARCH, replied(4_000));
        at(5, ARCHITECTURE, replied(3_000));
        at(10, IMPLEMENT, replied(1_000));

        assertThat(trace().modelMillis()).isEqualTo(6_000);
        assertThat(trace().promptTokens()).isEqualTo(21);
        assertThat(trace().outputTokens()).isEqualTo(9);
    }

    @Test
    void checksAreThoseOfTheLastEditWithoutTheBaseline() {
        at(0, IMPLEMENT, new RunEvent.Edited(1, "first"));
        at(1, VERIFY, checked(1));
        at(2, IMPLEMENT, new RunEvent.Edited(2, "second"));
        at(3, VERIFY, checked(0));
        at(4, VERIFY, checked(2));

        assertThat(trace().diff()).isEqualTo("second");
        assertThat(trace().checks()).containsExactly(checked(2));
        assertThat(trace().checksMillis()).isEqualTo(300);
    }

    private void at(int second, AgentId agent, RunEvent event) {
        events.add(new RecordedEvent(new RunId("r"), events.size() + 1, Instant.ofEpochSecond(second), agent, event));
    }

    private Trace trace() {
        return new Trace(List.copyOf(events));
    }

    private static RunEvent spawned(int attempt) {
        return new RunEvent.Spawned(attempt, "");
    }

    private static RunEvent replied(long millis) {
        return new RunEvent.Replied(new Reply("", 7, 3, millis, false));
    }

    private static RunEvent.Checked checked(int attempt) {
        return new RunEvent.Checked(attempt, new CheckResult("make", 0, "", 100, false), false);
    }
}
