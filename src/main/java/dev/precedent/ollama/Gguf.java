package dev.precedent.ollama;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/// A GGUF file as it would be with one text of its metadata changed. The file itself is only read.
///
/// Ollama has no call that changes a model's metadata, and its converter gets one key wrong.
final class Gguf {
    /// A header holds the vocabulary, which in the largest models is some tens of megabytes.
    private static final int LONGEST_HEADER = 64 << 20;

    private static final int STRING = 8;
    private static final int ARRAY = 9;
    /// The width of each of the other types, by its number.
    private static final int[] WIDTHS = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};

    private final Path file;
    private final byte[] header;
    private final long tensorsAt;

    private Gguf(Path file, byte[] header, long tensorsAt) {
        this.file = file;
        this.header = header;
        this.tensorsAt = tensorsAt;
    }

    static Gguf withText(Path file, String key, String value) throws IOException {
        ByteBuffer in;
        try (InputStream start = Files.newInputStream(file)) {
            in = ByteBuffer.wrap(start.readNBytes(LONGEST_HEADER)).order(ByteOrder.LITTLE_ENDIAN);
        }
        long tensors = in.position(8).getLong(); // after the magic number and the version
        int alignment = 32;
        int from = -1;
        int to = -1;
        for (long entries = in.getLong(); entries > 0; entries--) {
            String name = text(in);
            int type = in.getInt();
            int start = in.position();
            skip(in, type);
            if (name.equals(key) && type == STRING) {
                from = start;
                to = in.position();
            } else if (name.equals("general.alignment")) {
                alignment = in.getInt(start);
            }
        }
        if (from < 0) {
            throw new IOException(file + " has no " + key);
        }
        for (; tensors > 0; tensors--) {
            skip(in, STRING);
            advance(in, in.getInt() * 8L + 4 + 8); // its dimensions, type and offset
        }
        byte[] text = value.getBytes(StandardCharsets.UTF_8);
        int rest = in.position() - to;
        var out = ByteBuffer.allocate(aligned(from + Long.BYTES + text.length + rest, alignment))
                .order(ByteOrder.LITTLE_ENDIAN);
        out.put(in.array(), 0, from).putLong(text.length).put(text).put(in.array(), to, rest);
        return new Gguf(file, out.array(), aligned(in.position(), alignment));
    }

    InputStream open() {
        try {
            InputStream tensors = Files.newInputStream(file);
            tensors.skipNBytes(tensorsAt);
            return new SequenceInputStream(new ByteArrayInputStream(header), tensors);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void skip(ByteBuffer in, int type) {
        switch (type) {
            case STRING -> advance(in, in.getLong());
            case ARRAY -> {
                int itemType = in.getInt();
                for (long items = in.getLong(); items > 0; items--) {
                    skip(in, itemType);
                }
            }
            default -> advance(in, WIDTHS[type]);
        }
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[Math.toIntExact(in.getLong())];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static void advance(ByteBuffer in, long bytes) {
        in.position(Math.toIntExact(in.position() + bytes));
    }

    private static int aligned(int length, int alignment) {
        return Math.ceilDiv(length, alignment) * alignment;
    }
}
