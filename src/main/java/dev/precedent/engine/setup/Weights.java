package dev.precedent.engine.setup;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/// Knows a model's files, so that anything else is refused before gigabytes are copied.
public final class Weights {
    private static final byte[] GGUF_MAGIC = "GGUF".getBytes(StandardCharsets.US_ASCII);

    private Weights() {}

    /// The files of a folder that a conversion reads.
    public static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> isConverted(file.getFileName().toString()))
                    .sorted()
                    .toList();
        }
    }

    /// Some repositories hold their weights twice, the second time as `consolidated.safetensors`.
    public static boolean isConverted(String fileName) {
        return fileName.matches(
                "(?!consolidated)[\\w.-]+\\.(safetensors|json)|tokenizer\\.model|chat_template\\.jinja");
    }

    static void check(Path source) {
        if (!Files.exists(source)) {
            throw PrecedentException.notFound("There is no file or folder " + source + ".");
        }
        try {
            if (!(Files.isDirectory(source) ? holdsSafetensors(source) : isGguf(source))) {
                throw PrecedentException.badInput(source
                        + " is not a model. Give a GGUF file, or a folder with config.json and .safetensors weights.");
            }
        } catch (IOException e) {
            throw PrecedentException.badInput("Cannot read " + source + ": " + e);
        }
    }

    private static boolean holdsSafetensors(Path folder) throws IOException {
        return Files.exists(folder.resolve("config.json"))
                && filesIn(folder).stream().anyMatch(file -> file.toString().endsWith(".safetensors"));
    }

    private static boolean isGguf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(GGUF_MAGIC.length), GGUF_MAGIC);
        }
    }
}
