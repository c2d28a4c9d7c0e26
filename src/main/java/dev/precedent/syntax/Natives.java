package dev.precedent.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterCss;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterHtml;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterJson;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRust;
import org.treesitter.TreeSitterScss;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;
import org.treesitter.TreeSitterYaml;

/// Loads each grammar's library when it is first needed, once in a process.
///
/// Left alone, the binding makes temporary copies at every start, and a killed process leaves them behind.
final class Natives {
    private static final Map<Grammar, TSLanguage> LOADED = new EnumMap<>(Grammar.class);

    private Natives() {}

    static synchronized TSLanguage language(Grammar grammar, @Nullable Path folder) {
        return LOADED.computeIfAbsent(grammar, _ -> {
            if (folder != null) {
                offer(folder, grammar);
            }
            return load(grammar);
        });
    }

    private static void offer(Path folder, Grammar grammar) {
        try {
            unpack(folder, "tree-sitter");
            unpack(folder, "tree-sitter-" + grammar.name().toLowerCase(Locale.ROOT));
            System.setProperty("tree-sitter-lib", folder.toString());
        } catch (IOException e) {
            System.clearProperty("tree-sitter-lib");
            LoggerFactory.getLogger(Natives.class).warn("Using temporary copies of the parsers: {}", e.toString());
        }
    }

    /// The file appears whole or not at all, because another process may be about to load it.
    static Path unpack(Path folder, String library) throws IOException {
        String resource = resource(library);
        Path file = folder.resolve(resource);
        try (InputStream packed = TSLanguage.class.getResourceAsStream("/" + resource)) {
            if (packed == null) {
                throw new IOException("There is no " + resource);
            }
            byte[] bytes = packed.readAllBytes();
            if (!Files.exists(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
                Path part = Files.createTempFile(Files.createDirectories(folder.resolve("lib")), library, ".part");
                try {
                    Files.move(Files.write(part, bytes), file, StandardCopyOption.ATOMIC_MOVE);
                } finally {
                    Files.deleteIfExists(part);
                }
            }
        }
        return file;
    }

    private static String resource(String library) {
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        String processor = System.getProperty("os.arch", "").replace("amd64", "x86_64");
        if (system.contains("windows")) {
            return "lib/%s-windows-%s.dll".formatted(processor, library);
        }
        return system.contains("mac")
                ? "lib/%s-macos-%s.dylib".formatted(processor, library)
                : "lib/%s-linux-gnu-%s.so".formatted(processor, library);
    }

    private static TSLanguage load(Grammar grammar) {
        return switch (grammar) {
            case TYPESCRIPT -> new TreeSitterTypescript();
            case TSX -> new TreeSitterTsx();
            case JAVASCRIPT -> new TreeSitterJavascript();
            case PYTHON -> new TreeSitterPython();
            case JAVA -> new TreeSitterJava();
            case GO -> new TreeSitterGo();
            case RUST -> new TreeSitterRust();
            case CSS -> new TreeSitterCss();
            case SCSS -> new TreeSitterScss();
            case HTML -> new TreeSitterHtml();
            case JSON -> new TreeSitterJson();
            case YAML -> new TreeSitterYaml();
        };
    }
}
