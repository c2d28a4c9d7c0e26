package dev.precedent.formats;

import dev.precedent.model.Cancelled;
import dev.precedent.model.Id;
import dev.precedent.model.Sha256;
import dev.precedent.model.project.SecretValues;
import dev.precedent.model.project.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A UTF-8 file's bytes, and its text with plain line feeds and no byte-order mark.
public final class TextFile {
    /// The largest doc, rules file or decision record that is read.
    public static final int LIMIT_MB = 2;

    private static final int LIMIT = LIMIT_MB << 20;

    private final byte[] bytes;
    private final String text;

    private TextFile(byte[] bytes, String text) {
        this.bytes = bytes;
        this.text = text;
    }

    public static TextFile read(Path file) throws Unreadable {
        if (!Files.isRegularFile(file)) {
            throw new Unreadable("is not a regular file.", false);
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LIMIT + 1);
            if (IntStream.range(0, bytes.length).anyMatch(at -> bytes[at] == 0)) {
                throw notText();
            }
            if (bytes.length > LIMIT) {
                throw new Unreadable(
                        "is larger than the limit of %d MB. Split it into smaller files.".formatted(LIMIT_MB), false);
            }
            return new TextFile(
                    bytes,
                    clean(StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes))
                            .toString()));
        } catch (CharacterCodingException e) {
            throw notText();
        } catch (IOException e) {
            Cancelled.check();
            throw new Unreadable("cannot be read (%s). Check its permissions.".formatted(e.getMessage()), false);
        }
    }

    /// Writes a file wholly or not at all. One that exists keeps its permissions, and a link stays a link.
    public static void replace(Path file, byte[] bytes) throws IOException {
        Path target = RepositoryFiles.real(file).orElse(file.toAbsolutePath());
        Path draft = target.resolveSibling("." + Id.randomValue() + ".tmp");
        Files.createDirectories(target.resolveSibling(""));
        try {
            if (Files.exists(target)) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.move(Files.write(draft, bytes), target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    public static String clean(String text) {
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /// A file's text without the secrets in it.
    public static String masked(String path, String text) {
        return SecretValues.forFile(path).replace(Secrets.mask(text), _ -> Secrets.MASK);
    }

    /// With plain spaces for no-break ones, which look the same and which some keyboards type by themselves.
    public static String plainSpaces(String text) {
        return text.replace('\u00A0', ' ').replace('\u202F', ' ');
    }

    /// The same for names that differ only in letter case or in how their accents are encoded.
    public static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    public static boolean isMarkdown(String path) {
        return Stream.of(".md", ".mdx", ".mdc", ".markdown", ".cursorrules").anyMatch(fold(path)::endsWith);
    }

    public String text() {
        return text;
    }

    public String sha256() {
        return Sha256.of(bytes);
    }

    private static Unreadable notText() {
        return new Unreadable(
                "is binary, or not UTF-8. Only UTF-8 text of at most %d MB can be read; save it as such."
                        .formatted(LIMIT_MB),
                true);
    }

    /// Why a file was not read. The message is the rest of a sentence that starts with the file's name.
    public static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1L;

        private final boolean binary;

        Unreadable(String message, boolean binary) {
            super(message);
            this.binary = binary;
        }

        public boolean isBinary() {
            return binary;
        }
    }
}
