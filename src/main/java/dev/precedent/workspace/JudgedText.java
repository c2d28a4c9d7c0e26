package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.model.PrecedentException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/// A file's text as guards read it. Unlike what agents see, it need not be UTF-8 and may hold secrets.
final class JudgedText {
    static final int MOST_BYTES = 16 << 20;

    /// Git too looks for a zero byte only this far.
    private static final int HEAD_BYTES = 8_000;

    private JudgedText() {}

    /// Nothing for a link, a folder or a binary file.
    static Optional<String> of(Path file) {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            if (file.toString().contains("\uFFFD")) {
                throw PrecedentException.badInput("Its name is not UTF-8. Rename it.");
            }
            return Optional.empty();
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.mark(HEAD_BYTES);
            if (isBinary(in.readNBytes(HEAD_BYTES))) {
                return Optional.empty();
            }
            in.reset();
            return of(in.readNBytes(MOST_BYTES + 1));
        } catch (IOException e) {
            throw PrecedentException.unavailable("It cannot be read. Check its permissions.", e);
        }
    }

    static Optional<String> of(byte[] bytes) {
        if (isBinary(bytes)) {
            return Optional.empty();
        }
        if (bytes.length > MOST_BYTES) {
            throw tooLarge();
        }
        return Optional.of(new ExactText(new String(bytes, isUtf16(bytes) ? UTF_16 : UTF_8)).plain());
    }

    static Optional<String> inTree(Git git, String tree, String path) {
        return Optional.of(git.attempt("cat-file", "blob", tree + ":" + path))
                .filter(Git.Output::succeeded)
                .flatMap(blob -> of(blob.bytes()));
    }

    static PrecedentException tooLarge() {
        return PrecedentException.badInput("It is over 16 MB. Leave it out of the rule's scope.");
    }

    private static boolean isBinary(byte[] bytes) {
        for (int at = 0; at < Math.min(bytes.length, HEAD_BYTES); at++) {
            if (bytes[at] == 0 && !isUtf16(bytes)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUtf16(byte[] bytes) {
        return bytes.length > 1 && bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE;
    }
}
