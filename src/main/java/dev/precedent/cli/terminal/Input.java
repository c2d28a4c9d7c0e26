package dev.precedent.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/// Standard input, a line at a time.
public final class Input {
    private final BufferedReader reader;

    public Input(InputStream in) {
        this.reader = new BufferedReader(new InputStreamReader(in, UTF_8));
    }

    /// Each line as it arrives.
    public Stream<String> lines() {
        return Stream.generate(this::nextLine).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
    }

    /// The next line, or nothing at the end of the input.
    public Optional<String> nextLine() {
        // A read of standard input ignores interrupts, so another thread does it and Ctrl-C still works.
        var read = new FutureTask<>(() -> Optional.ofNullable(reader.readLine()));
        Thread.ofVirtual().name("standard-input").start(read);
        try {
            return read.get();
        } catch (InterruptedException e) {
            throw Cancelled.by(e);
        } catch (ExecutionException e) {
            throw new PrecedentException(PrecedentException.Kind.BAD_INPUT, "Standard input cannot be read.", e);
        }
    }
}
