package dev.precedent.mongo;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/// Writes a backup: one gzip stream of the signature, the header in BSON, and then for each collection its documents,
/// byte for byte as the server keeps them, ended by a length of 0.
final class BackupWriter {
    static final String SIGNATURE = "Precedent backup\n";
    static final int BUFFER = 1 << 16;

    private final Path file;
    private final boolean replace;

    /// Refuses at once a place where no backup can go.
    BackupWriter(Path file, boolean replace) {
        this.file = file.toAbsolutePath();
        this.replace = replace;
        if (Files.exists(this.file) && !Files.isRegularFile(this.file)) {
            throw PrecedentException.badInput(file + " is a folder or a device. Name a file.");
        }
        if (!replace && Files.exists(this.file, LinkOption.NOFOLLOW_LINKS)) {
            throw taken();
        }
        if (!Files.isDirectory(this.file.resolveSibling(""))) {
            throw PrecedentException.badInput(
                    "The folder %s does not exist. Make it, or name another.".formatted(this.file.getParent()));
        }
    }

    /// Returns the file's size. Until it is whole and on the disk, it has another name.
    ///
    /// @param contents hands over the documents of the collection that it is given
    long write(BackupHeader header, BiConsumer<String, Consumer<RawBsonDocument>> contents) {
        try {
            Path target = replace && Files.exists(file) ? file.toRealPath() : file;
            // A temporary file is made for its owner alone.
            Path draft = Files.createTempFile(target.resolveSibling(""), "precedent-", ".part");
            try {
                fill(draft, header, contents);
                return Files.size(
                        replace
                                ? Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE)
                                : Files.move(draft, target));
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (FileAlreadyExistsException _) {
            throw taken();
        } catch (IOException | UncheckedIOException e) {
            Cancelled.check();
            throw new PrecedentException(
                    PrecedentException.Kind.BAD_INPUT,
                    "%s cannot be written. Check that you may write to its folder, and that the disk has room."
                            .formatted(file),
                    e);
        }
    }

    private static void fill(Path draft, BackupHeader header, BiConsumer<String, Consumer<RawBsonDocument>> contents)
            throws IOException {
        try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE);
                var gzip = new GZIPOutputStream(Channels.newOutputStream(channel), BUFFER)) {
            var out = new BufferedOutputStream(gzip, BUFFER);
            out.write(SIGNATURE.getBytes(StandardCharsets.US_ASCII));
            append(out, new RawBsonDocument(Codecs.write(header), new BsonDocumentCodec()));
            for (String collection : header.collections()) {
                contents.accept(collection, document -> append(out, document));
                out.write(new byte[Integer.BYTES]);
            }
            out.flush();
            gzip.finish();
            channel.force(true);
        }
    }

    private static void append(OutputStream out, RawBsonDocument document) {
        ByteBuffer bytes = document.getByteBuffer().asNIO();
        try {
            out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private PrecedentException taken() {
        return PrecedentException.conflict(
                file + " exists already. Choose another name, or allow it to be replaced (--force).");
    }
}
