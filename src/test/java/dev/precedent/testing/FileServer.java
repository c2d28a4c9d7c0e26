package dev.precedent.testing;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/// Serves files from memory on loopback, with ranges, and can break off a download half way.
public final class FileServer implements AutoCloseable {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final Set<String> breakingOnce = ConcurrentHashMap.newKeySet();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final LoopbackServer server = new LoopbackServer(this::serve);

    public URI address() {
        return server.address().resolve("/");
    }

    public FileServer put(String path, String content) {
        files.put(path, content.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public void breakOffOnce(String path) {
        breakingOnce.add(path);
    }

    /// Each request's path, followed by its range if it had one.
    public List<String> requests() {
        return List.copyOf(requests);
    }

    @Override
    public void close() {
        server.close();
    }

    private void serve(LoopbackServer.Call call) throws IOException {
        Optional<String> range = call.header("Range");
        requests.add(call.path() + range.map(bytes -> " " + bytes).orElse(""));
        byte[] file = files.get(call.path());
        int from = range.map(bytes -> Integer.parseInt(bytes.replaceAll("\\D", "")))
                .orElse(0);
        if (file == null || from >= file.length) {
            call.bytes(file == null ? 404 : 416, new byte[0]);
        } else if (breakingOnce.remove(call.path())) {
            call.begin(200, "Content-Length: " + file.length);
            call.write(Arrays.copyOf(file, file.length / 2));
        } else {
            call.bytes(range.isPresent() ? 206 : 200, Arrays.copyOfRange(file, from, file.length));
        }
    }
}
