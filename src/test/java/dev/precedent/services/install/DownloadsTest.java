package dev.precedent.services.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import dev.precedent.testing.FileServer;
import dev.precedent.testing.LoopbackServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DownloadsTest {
    private static final String CONTENT = "0123456789";

    @AutoClose
    private final FileServer server = new FileServer().put("/weights", CONTENT);

    @TempDir
    Path folder;

    @Test
    void aDownloadThatBreaksOffLeavesNoFileAndFinishesNextTime() throws IOException {
        server.breakOffOnce("/weights");

        assertThatThrownBy(this::save).isInstanceOf(IOException.class).hasMessageContaining("broke off");
        assertThat(folder.resolve("weights")).doesNotExist();
        assertThat(save()).hasContent(CONTENT);
    }

    @ParameterizedTest
    @CsvSource({"0123, /weights bytes=4-", "0123456789, /weights bytes=10-", "old!, /weights bytes=4-;/weights"})
    void resumesFromWhatWasKeptUnlessThatWasOfAnotherFile(String kept, String requests) throws IOException {
        Files.writeString(folder.resolve("weights.part"), kept);

        assertThat(save()).hasContent(CONTENT);
        assertThat(String.join(";", server.requests())).isEqualTo(requests);
    }

    @ParameterizedTest
    @CsvSource({"NO_PROXY, 127.0.0.1, direct", "no_proxy, 127.0.0.0/8, direct", "NO_PROXY, other.test, proxied"})
    void goesThroughTheProxyUnlessTheHostIsExempt(String variable, String exempt, String way) throws IOException {
        server.put("/way", "direct");
        try (var proxy = proxy()) {
            var downloads = new Downloads(
                    Map.of("HTTPS_PROXY", "", "https_proxy", proxy.address().toString(), variable, exempt));

            assertThat(downloads.text(server.address().resolve("way"))).isEqualTo(way);
        }
    }

    @Test
    void aRedirectFromAnExemptMirrorGoesThroughTheProxy() throws IOException {
        try (var proxy = proxy();
                var mirror = redirectingTo(server.address().resolve("weights").toString())) {
            var downloads = new Downloads(Map.of(
                    "HTTPS_PROXY",
                    proxy.address().toString(),
                    "NO_PROXY",
                    mirror.address().getAuthority()));

            assertThat(downloads.text(mirror.address())).isEqualTo("proxied");
        }
    }

    @Test
    void resumesAcrossARedirect() throws IOException {
        Files.writeString(folder.resolve("weights.part"), "0123");
        try (var mirror = redirectingTo(server.address().resolve("weights").toString())) {
            assertThat(save(mirror.address())).hasContent(CONTENT);
        }
        assertThat(server.requests()).containsExactly("/weights bytes=4-");
    }

    @ParameterizedTest
    @CsvSource({"/again, too many times", "/a b, unreadable", "file:///weights, unreadable"})
    void aRedirectThatLeadsNowhereIsNamed(String location, String reason) {
        try (var mirror = redirectingTo(location)) {
            assertThatThrownBy(() -> save(mirror.address()))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(reason);
        }
    }

    @Test
    void aRedirectMayNotLeaveHttps() {
        var request = HttpRequest.newBuilder(URI.create("https://models.example/weights"))
                .build();

        assertThatThrownBy(() -> Downloads.redirected(request, "http://models.example/weights"))
                .hasMessageContaining("without HTTPS");
    }

    private static LoopbackServer proxy() {
        return new LoopbackServer(call -> call.bytes(200, "proxied".getBytes(StandardCharsets.UTF_8)));
    }

    private static LoopbackServer redirectingTo(String location) {
        return new LoopbackServer(call -> call.begin(302, "Content-Length: 0\r\nLocation: " + location));
    }

    private Path save() throws IOException {
        return save(server.address().resolve("weights"));
    }

    private Path save(URI address) throws IOException {
        Path file = folder.resolve("weights");
        new Downloads(Map.of())
                .save(new Downloads.Item("weights", address, 10, Sha256.of(CONTENT)), file, Progress.SILENT);
        return file;
    }
}
