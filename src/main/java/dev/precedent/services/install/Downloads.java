package dev.precedent.services.install;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Progress;
import dev.precedent.model.Sha256;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/// Downloads that resume, and that appear under their own name only when whole and verified.
///
/// A failure is an `IOException` whose message is a few words for a person.
public final class Downloads {
    private static final Duration CONNECT = Duration.ofSeconds(10);
    private static final Duration STALL = Duration.ofSeconds(90);
    private static final long PULSE_MILLIS = 250;
    private static final int MOST_REDIRECTS = 10;

    /// Something to download.
    ///
    /// @param bytes its size, or 0 if that is unknown
    /// @param sha256 its checksum, or null if none is published
    public record Item(
            String title, URI address, long bytes, @Nullable String sha256) {}

    /// The server answered, with a failing status.
    public static final class Refused extends IOException {
        private static final long serialVersionUID = 1L;

        private final int status;

        private Refused(HttpResponse<?> response) {
            super(response.uri().getHost() + " answered " + response.statusCode());
            this.status = response.statusCode();
        }

        public int status() {
            return status;
        }
    }

    private final Proxies proxies;

    public Downloads(Map<String, String> env) {
        this.proxies = new Proxies(env);
    }

    public String text(URI address) throws IOException {
        return expectOk(send(HttpRequest.newBuilder(address).build(), BodyHandlers.ofString(), () -> 0))
                .body();
    }

    public void save(Item item, Path file, Progress progress) throws IOException {
        Path part = file.resolveSibling(file.getFileName() + ".part");
        Files.createDirectories(part.getParent());
        boolean resumed = Files.exists(part);
        transfer(item, part, progress);
        if (item.sha256() != null && !item.sha256().equalsIgnoreCase(Sha256.of(Files.newInputStream(part)))) {
            Files.delete(part);
            if (!resumed) {
                throw new IOException("the checksum of " + item.title() + " is wrong");
            }
            // What was kept may have belonged to an earlier version of the file.
            save(item, file, progress);
            return;
        }
        Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private void transfer(Item item, Path part, Progress progress) throws IOException {
        // Only a checksum can show that two halves belong together.
        long kept = item.sha256() == null ? 0 : part.toFile().length();
        var request = HttpRequest.newBuilder(item.address());
        if (kept > 0) {
            request.header("Range", "bytes=" + kept + "-");
        }
        BodyHandler<Path> toPart = response -> switch (response.statusCode()) {
            case 200 -> BodySubscribers.ofFile(part, CREATE, WRITE, TRUNCATE_EXISTING);
            case 206 -> BodySubscribers.ofFile(part, WRITE, APPEND);
            default -> BodySubscribers.replacing(part);
        };
        HttpResponse<Path> response = send(request.build(), toPart, () -> {
            long done = part.toFile().length();
            progress.report("Downloading " + item.title(), done, item.bytes());
            return done;
        });
        boolean nothingLeft = response.statusCode() == 416 && kept > 0;
        if (!nothingLeft) {
            expectOk(response);
        }
    }

    /// Follows redirects itself. The JDK's client would keep the first host's proxy, or lack of one, for the next host.
    private <T> HttpResponse<T> send(HttpRequest first, BodyHandler<T> body, LongSupplier received) throws IOException {
        HttpRequest request = first;
        for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
            HttpResponse<T> response = exchange(request, body, received);
            Optional<String> location = response.headers().firstValue("Location");
            if (response.statusCode() / 100 != 3 || location.isEmpty()) {
                return response;
            }
            request = redirected(request, location.get());
        }
        throw new IOException(first.uri().getHost() + " redirects too many times");
    }

    static HttpRequest redirected(HttpRequest request, String location) throws IOException {
        URI from = request.uri();
        try {
            URI to = from.resolve(location);
            if ("https".equalsIgnoreCase(from.getScheme()) && !"https".equalsIgnoreCase(to.getScheme())) {
                throw new IOException(from.getHost() + " redirects to an address without HTTPS");
            }
            return HttpRequest.newBuilder(request, (_, _) -> true).uri(to).build();
        } catch (IllegalArgumentException e) {
            throw new IOException(from.getHost() + " redirects to an unreadable address", e);
        }
    }

    /// Waits for as long as `received` keeps growing.
    private <T> HttpResponse<T> exchange(HttpRequest request, BodyHandler<T> body, LongSupplier received)
            throws IOException {
        String host = request.uri().getHost();
        HttpClient client = HttpClient.newBuilder()
                .connectTimeout(CONNECT)
                .proxy(proxies.to(request.uri()))
                .build();
        try {
            Future<HttpResponse<T>> response = client.sendAsync(request, body);
            long seen = -1;
            long deadline = 0;
            while (true) {
                try {
                    return response.get(PULSE_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException e) {
                    long now = received.getAsLong();
                    if (now != seen) {
                        seen = now;
                        deadline = System.nanoTime() + STALL.toNanos();
                    } else if (System.nanoTime() - deadline > 0) {
                        throw new IOException(host + " stopped answering", e);
                    }
                }
            }
        } catch (ExecutionException e) {
            throw new IOException(describe(host, requireNonNullElse(e.getCause(), e)), e);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } finally {
            client.shutdownNow();
        }
    }

    private static String describe(String host, Throwable failure) {
        return failure instanceof ConnectException || failure instanceof HttpConnectTimeoutException
                ? host + " cannot be reached"
                : "the download from " + host + " broke off (" + failure.getMessage() + ")";
    }

    private static <T> HttpResponse<T> expectOk(HttpResponse<T> response) throws IOException {
        if (response.statusCode() / 100 != 2) {
            throw new Refused(response);
        }
        return response;
    }
}
