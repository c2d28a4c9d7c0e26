package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Cancelled;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.reactivestreams.Publisher;
import reactor.core.Exceptions;
import reactor.core.publisher.Flux;

/// Blocks on the driver's publishers. An interrupt cancels, and a driver's fault becomes one for a person.
final class Await {
    private static final int BATCH = 2_048;

    private Await() {}

    static <T> List<T> all(Publisher<T> publisher) {
        Cancelled.check();
        var items = Flux.from(publisher).collectList().toFuture();
        try {
            return requireNonNull(items.get());
        } catch (InterruptedException e) {
            items.cancel(true);
            throw Cancelled.by(e);
        } catch (ExecutionException e) {
            throw DriverFaults.translate(requireNonNullElse(e.getCause(), e));
        }
    }

    static <T> Optional<T> first(Publisher<T> publisher) {
        return all(Flux.from(publisher).take(1)).stream().findFirst();
    }

    /// For an operation that always has a result.
    static <T> T one(Publisher<T> publisher) {
        return all(publisher).getFirst();
    }

    static void done(Publisher<?> publisher) {
        all(Flux.from(publisher).then());
    }

    /// Hands each item over on the calling thread, holding only a batch in memory.
    static <T> void each(Publisher<T> publisher, Consumer<? super T> consumer) {
        each(publisher, BATCH, consumer);
    }

    static <T> void each(Publisher<T> publisher, int batch, Consumer<? super T> consumer) {
        Cancelled.check();
        try (Stream<T> items = Flux.from(publisher).toStream(batch)) {
            items.forEach(item -> {
                Cancelled.check();
                consumer.accept(item);
            });
        } catch (RuntimeException e) {
            throw DriverFaults.translate(Exceptions.unwrap(e));
        }
    }

    static void pause(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }
}
