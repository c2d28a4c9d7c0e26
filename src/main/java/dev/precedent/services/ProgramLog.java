package dev.precedent.services;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/// A background program's output: the current file and the one before it, each of bounded size.
record ProgramLog(Path file) {
    static final long LIMIT_BYTES = 8 << 20;
    private static final int TAIL_BYTES = 32 << 10;
    private static final Duration TRIM_INTERVAL = Duration.ofMinutes(1);

    /// Sets the last start's output aside, so that the tail speaks only of the next.
    ProcessBuilder.Redirect beginAnew() throws IOException {
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        if (Files.exists(file)) {
            setAside();
        }
        return ProcessBuilder.Redirect.appendTo(file.toFile());
    }

    String tail() {
        try (var log = new RandomAccessFile(file.toFile(), "r")) {
            byte[] tail = new byte[(int) Math.min(log.length(), TAIL_BYTES)];
            log.seek(log.length() - tail.length);
            log.readFully(tail);
            return new String(tail, StandardCharsets.UTF_8);
        } catch (IOException _) {
            return "";
        }
    }

    /// Trims the file now and then, until the thread is interrupted.
    void keepBounded() {
        try {
            while (true) {
                trim();
                Thread.sleep(TRIM_INTERVAL);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void trim() {
        try {
            if (file.toFile().length() > LIMIT_BYTES) {
                setAside();
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(ProgramLog.class).debug("Could not trim {}", file, e);
        }
    }

    /// Copies and empties the file rather than moving it, because the program keeps appending to the one it opened.
    private void setAside() throws IOException {
        Files.copy(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
        Files.write(file, new byte[0]);
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
