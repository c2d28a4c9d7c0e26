package dev.precedent.mongo;

import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.bson.BSONException;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
import org.bson.codecs.BsonDocumentCodec;

/// Reads what [BackupWriter] wrote, as often as is needed. It keeps the file open, so every reading is of the same one.
final class BackupReader implements AutoCloseable {
    /// The server's limit, with the room that it leaves itself above 16 MB.
    private static final int LARGEST_DOCUMENT = (16 << 20) + (16 << 10);

    private static final int SMALLEST_DOCUMENT = 5;
    private static final int BATCH = 500;
    private static final int BATCH_BYTES = 4 << 20;
    private static final Pattern COLLECTION_NAME = Pattern.compile("[^$\\x00]{1,240}");

    private final Path file;
    private final FileChannel channel;
    private final Progress progress;

    private interface Reading<T> {
        T from(DataInputStream in) throws IOException;
    }

    BackupReader(Path file, Progress progress) {
        this.file = file;
        this.progress = progress;
        if (!Files.isRegularFile(file)) {
            throw Files.exists(file)
                    ? PrecedentException.badInput(file + " is a folder or a device. Name a backup file.")
                    : PrecedentException.notFound(file + " does not exist. Name a file made by `precedent backup`.");
        }
        try {
            channel = FileChannel.open(file);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /// Reads all of it, and refuses a file that is foreign, damaged or of a newer format.
    BackupHeader check(Format format) {
        // The checksum comes first, because a damaged length inside a document could ask for any amount of memory.
        pass("Checking the file", in -> {
            while (in.skip(BackupWriter.BUFFER) > 0) {
                Cancelled.check();
            }
            return in.read();
        });
        return pass("Checking the documents", in -> {
            BsonDocument first = document(in).orElseThrow(this::damaged);
            if (first.getNumber("format").longValue() > format.version()) {
                throw refusal("was made by a newer release of Precedent", "Upgrade Precedent to restore it.");
            }
            BackupHeader header = Codecs.tryRead(first, BackupHeader.class)
                    .filter(found -> found.format() > 0
                            && found.collections().indexOf(Schema.RUNS) == 0
                            && found.collections().stream().allMatch(BackupReader::canRestore))
                    .orElseThrow(this::damaged);
            batches(in, header.collections(), (_, batch) -> batch.forEach(this::check));
            if (in.read() >= 0) {
                throw damaged();
            }
            return header;
        });
    }

    /// Hands over the documents of the file's first collections, or of all, a batch at a time.
    void read(String step, List<String> collections, BiConsumer<String, List<RawBsonDocument>> taker) {
        pass(step, in -> {
            Optional<RawBsonDocument> header = document(in);
            batches(in, collections, taker);
            return header;
        });
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static boolean canRestore(String collection) {
        return COLLECTION_NAME.matcher(collection).matches() && Schema.holdsData(collection);
    }

    private void check(RawBsonDocument document) {
        if (!document.decode(new BsonDocumentCodec()).containsKey("_id")) {
            throw damaged();
        }
    }

    private <T> T pass(String step, Reading<T> reading) {
        try (DataInputStream in = afterSignature(step)) {
            return reading.from(in);
        } catch (EOFException _) {
            throw refusal("is cut short", "Copy it again, or use another backup.");
        } catch (ZipException | BSONException _) {
            throw damaged();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private DataInputStream afterSignature(String step) throws IOException {
        InputStream raw = new BufferedInputStream(fromStart(step), BackupWriter.BUFFER);
        raw.mark(2);
        if ((raw.read() | raw.read() << 8) != GZIPInputStream.GZIP_MAGIC) {
            throw foreign();
        }
        raw.reset();
        var in = new DataInputStream(
                new BufferedInputStream(new GZIPInputStream(raw, BackupWriter.BUFFER), BackupWriter.BUFFER));
        byte[] signature = BackupWriter.SIGNATURE.getBytes(StandardCharsets.US_ASCII);
        if (!Arrays.equals(in.readNBytes(signature.length), signature)) {
            throw foreign();
        }
        return in;
    }

    /// Reports how far it has been read, and leaves the channel open.
    private InputStream fromStart(String step) throws IOException {
        return new FilterInputStream(Channels.newInputStream(channel.position(0))) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                progress.report(step, channel.position(), channel.size());
                return super.read(bytes, offset, length);
            }

            @Override
            public void close() {}
        };
    }

    private void batches(DataInputStream in, List<String> collections, BiConsumer<String, List<RawBsonDocument>> taker)
            throws IOException {
        for (String collection : collections) {
            var batch = new ArrayList<RawBsonDocument>();
            int bytes = 0;
            for (Optional<RawBsonDocument> next = document(in); next.isPresent(); next = document(in)) {
                if (batch.size() == BATCH || bytes > BATCH_BYTES) {
                    taker.accept(collection, batch);
                    batch = new ArrayList<>();
                    bytes = 0;
                }
                batch.add(next.get());
                bytes += next.get().getByteBuffer().remaining();
            }
            if (!batch.isEmpty()) {
                taker.accept(collection, batch);
            }
        }
    }

    /// Empty at the end of a collection.
    private Optional<RawBsonDocument> document(DataInputStream in) throws IOException {
        int bigEndian = in.readInt();
        int length = Integer.reverseBytes(bigEndian);
        if (length == 0) {
            return Optional.empty();
        }
        if (length < SMALLEST_DOCUMENT || length > LARGEST_DOCUMENT) {
            throw damaged();
        }
        byte[] bytes = ByteBuffer.allocate(length).putInt(bigEndian).array();
        in.readFully(bytes, Integer.BYTES, length - Integer.BYTES);
        return Optional.of(new RawBsonDocument(bytes));
    }

    private PrecedentException foreign() {
        return refusal(
                "is not a Precedent backup",
                "Name a file made by `precedent backup`. For exported decisions, use `precedent import`.");
    }

    private PrecedentException damaged() {
        return refusal("is damaged", "Copy it again, or use another backup.");
    }

    private PrecedentException refusal(String what, String remedy) {
        return PrecedentException.badInput("%s %s. Nothing was changed. %s".formatted(file, what, remedy));
    }

    private PrecedentException unreadable(IOException cause) {
        Cancelled.check();
        return new PrecedentException(
                PrecedentException.Kind.BAD_INPUT, file + " cannot be read. Check its permissions.", cause);
    }
}
