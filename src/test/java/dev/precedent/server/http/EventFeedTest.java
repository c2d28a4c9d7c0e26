package dev.precedent.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.engine.api.Runs;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.server.Conformance;
import dev.precedent.testing.TestApp;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventFeedTest {
    @AutoClose
    private final Served api;

    EventFeedTest(@TempDir Path scratch) {
        api = new Served(scratch, Duration.ofSeconds(3));
    }

    @Test
    void aDecisionIsToldWithItsEmbeddingAndEachChangeOfGolden() {
        Listener client = listen("");
        String id = api.decide("How are prices stored?", "As whole cents");
        api.json("PUT /api/decisions/" + id + "/golden");
        api.json("DELETE /api/decisions/" + id + "/golden");

        client.until(heard -> data(heard, "golden").size() == 2);

        assertThat(client.heard.getFirst().path("type").asText()).isEqualTo("start");
        assertThat(data(client.heard, "decision").getFirst().path("chosen").asText())
                .isEqualTo("As whole cents");
        assertThat(data(client.heard, "embedding"))
                .singleElement()
                .satisfies(embedding -> assertThat(embedding.path("vector")).hasSize(384));
        assertThat(data(client.heard, "golden"))
                .extracting(change -> change.path("golden").asBoolean())
                .containsExactly(true, false);
    }

    @Test
    void anotherProcesssRunIsToldStepByStep() {
        Listener client = listen("");
        api.app.agents.edit(TestApp.HEX, TestApp.ROUNDED);
        Runs runs = api.app
                .anotherProcess()
                .open(api.app.repo.root(), Progress.SILENT)
                .runs();
        Run run = runs.await(runs.start(RunRequest.of(TestApp.TASK, "cli")).runId(), TestApp.PATIENCE);

        client.until(heard -> data(heard, "run").toString().contains("verified")
                && data(heard, "agent").size() >= run.trace().events().size());

        List<JsonNode> steps = data(client.heard, "agent");
        assertThat(steps)
                .extracting(step -> step.path("sequence").asInt())
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, steps.size()).boxed().toList());
        assertThat(steps)
                .extracting(step -> step.path("step").asText())
                .contains("spawned", "doc-read", "decided", "checked", "ended");
        assertThat(steps).allMatch(step -> step.findValue("prompt") == null);
    }

    @Test
    void everyMessagesCursorResumesWithNoGapAndNoRepeat() {
        Listener first = listen("");
        api.json("POST /api/decisions", Map.of("question", "Which font?", "chosen", "Inter", "golden", true));
        api.decide("How are prices stored?", "As whole cents");
        first.until(heard -> data(heard, "embedding").size() == 2);
        List<JsonNode> all = List.copyOf(first.heard);

        for (int had = 1; had < all.size(); had++) {
            List<JsonNode> rest = all.subList(had, all.size());
            Listener resumed = listen(all.get(had - 1).path("cursor").asText());
            resumed.until(heard -> heard.size() >= rest.size());
            assertThat(resumed.heard).startsWith(rest.toArray(JsonNode[]::new));
        }
    }

    @Test
    void aCursorThatCannotBeResumedIsAnsweredWithAFreshStart() {
        Listener client = listen("stale.2");
        client.until(heard -> !heard.isEmpty());
        api.decide("Which font?", "Inter");
        client.until(heard -> heard.size() >= 2);

        assertThat(client.heard)
                .extracting(message -> message.path("type").asText())
                .startsWith("start", "decision");
    }

    @Test
    void aClientThatStopsReadingIsDroppedWhileTheRestGoOn() throws IOException {
        try (Socket stalled = api.open(handshake(EventFeed.PATH + "?access_token=" + Served.TOKEN))) {
            Listener reader = listen("");
            await().atMost(TestApp.PATIENCE).until(() -> api.server.followers() == 2);
            String id = api.json(
                            "POST /api/decisions",
                            Map.of(
                                    "question",
                                    "Which font?",
                                    "chosen",
                                    "Inter",
                                    "reasoning",
                                    "字".repeat(Statement.LIMIT)))
                    .path("decisionId")
                    .asText();
            var changes = new AtomicInteger();

            await().atMost(TestApp.PATIENCE)
                    .pollInSameThread()
                    .pollInterval(Duration.ofMillis(1))
                    .until(() -> {
                        api.json((changes.getAndIncrement() % 2 == 0 ? "PUT" : "DELETE") + " /api/decisions/" + id
                                + "/golden");
                        return api.server.followers() == 1;
                    });

            reader.until(heard -> data(heard, "golden").size() == changes.get());
            assertThat(stalled.getInputStream().transferTo(OutputStream.nullOutputStream()))
                    .isPositive();
        }
    }

    static String[] handshake(String path) {
        return new String[] {
            "GET " + path + " HTTP/1.1",
            "Host: localhost",
            "Connection: Upgrade",
            "Upgrade: websocket",
            "Sec-WebSocket-Version: 13",
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="
        };
    }

    private Listener listen(String cursor) {
        var listener = new Listener();
        api.client
                .newWebSocketBuilder()
                .header("Authorization", Served.BEARER)
                .buildAsync(
                        URI.create("ws://" + api.server.url().getAuthority() + EventFeed.PATH + "?cursor=" + cursor),
                        listener)
                .join();
        return listener;
    }

    private static List<JsonNode> data(List<JsonNode> messages, String type) {
        return messages.stream()
                .filter(message -> message.path("type").asText().equals(type))
                .map(message -> message.path("data"))
                .toList();
    }

    private static final class Listener implements WebSocket.Listener {
        final List<JsonNode> heard = new CopyOnWriteArrayList<>();
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                heard.add(Conformance.parse(message.toString()));
                message.setLength(0);
            }
            return WebSocket.Listener.super.onText(socket, part, last);
        }

        void until(Predicate<List<JsonNode>> enough) {
            await().atMost(TestApp.PATIENCE).until(() -> enough.test(heard));
        }
    }
}
