package dev.precedent.workspace.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/// The start and the end of what a check prints, in bounded memory however much that is.
final class BoundedOutput {
    static final int HEAD_BYTES = 8 * 1024;
    static final int TAIL_BYTES = 24 * 1024;

    /// Only a process that could not be ended holds the pipe open this long.
    private static final Duration LAST_WORDS = Duration.ofSeconds(2);

    private static final Pattern TERMINAL_CODE = Pattern.compile("\\e\\[[0-?]*+[ -/]*+[@-~]|[\\p{Cntrl}&&[^\t\r\n]]");

    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final byte[] tailRing = new byte[TAIL_BYTES];
    private final CountDownLatch ended = new CountDownLatch(1);
    private long afterHead;

    private BoundedOutput() {}

    static BoundedOutput reading(InputStream pipe) {
        var output = new BoundedOutput();
        Thread.ofPlatform().daemon().name("check-output").start(() -> output.drain(pipe));
        return output;
    }

    /// As plain text with `\n` line ends.
    String text() throws InterruptedException {
        String cutShort =
                ended.await(LAST_WORDS.toMillis(), TimeUnit.MILLISECONDS) ? "" : "\n[a process is still running]\n";
        return TERMINAL_CODE.matcher(kept()).replaceAll("").replaceAll("\r\n?", "\n") + cutShort;
    }

    private void drain(InputStream pipe) {
        try (pipe) {
            byte[] buffer = new byte[8192];
            for (int length = pipe.read(buffer); length >= 0; length = pipe.read(buffer)) {
                add(buffer, length);
            }
        } catch (IOException _) {
            // The pipe closed with its process; what was read stands.
        } finally {
            ended.countDown();
        }
    }

    private synchronized void add(byte[] bytes, int length) {
        int forHead = Math.min(length, HEAD_BYTES - head.size());
        head.write(bytes, 0, forHead);
        for (int i = forHead; i < length; i++) {
            tailRing[(int) (afterHead++ % TAIL_BYTES)] = bytes[i];
        }
    }

    private synchronized String kept() {
        var kept = new ByteArrayOutputStream();
        kept.writeBytes(head.toByteArray());
        long leftOut = Math.max(0, afterHead - TAIL_BYTES);
        if (leftOut > 0) {
            kept.writeBytes(
                    "\n[%s left out]\n".formatted(Words.count(leftOut, "byte")).getBytes(UTF_8));
        }
        for (long i = leftOut; i < afterHead; i++) {
            kept.write(tailRing[(int) (i % TAIL_BYTES)]);
        }
        return kept.toString(UTF_8);
    }
}
