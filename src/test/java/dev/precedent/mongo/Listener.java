package dev.precedent.mongo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.Cancelled;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Follower;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// A follower whose changes a test takes one by one.
final class Listener implements Follower {
    private record Heard(Change change, String cursor) {}

    private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>();
    private String cursor = "";

    @Override
    public void changed(Change change, String at) {
        heard.add(new Heard(change, at));
    }

    Change next() {
        try {
            Heard next = heard.poll(1, TimeUnit.MINUTES);
            assertThat(next).as("the next change").isNotNull();
            cursor = next.cursor();
            return next.change();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        }
    }

    <C extends Change> C next(Class<C> type) {
        Change next = next();
        assertThat(next).isInstanceOf(type);
        return type.cast(next);
    }

    /// Passes over changes until one of the type satisfies the test.
    <C extends Change> C skipTo(Class<C> type, Predicate<C> wanted) {
        return Stream.generate(this::next)
                .filter(type::isInstance)
                .map(type::cast)
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    /// The cursor of the change that was taken last.
    String cursor() {
        return cursor;
    }

    boolean hasMore() {
        return !heard.isEmpty();
    }
}
