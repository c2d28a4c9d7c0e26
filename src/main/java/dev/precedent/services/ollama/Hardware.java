package dev.precedent.services.ollama;

import com.sun.management.OperatingSystemMXBean;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.Platform;
import dev.precedent.model.setup.SearchPath;
import dev.precedent.services.install.Subprocess;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// This machine, and its graphics card.
///
/// @param otherGpu the maker of a card that only Ollama's own build can use, and not conda-forge's
public record Hardware(Machine machine, @Nullable String otherGpu) {
    private static final Map<String, String> MAKERS = Map.of("0x1002", "AMD", "0x8086", "Intel");

    public static Hardware detect(Map<String, String> env) {
        return detect(env, Path.of("/sys/class/drm"));
    }

    /// @param devices where Linux describes the graphics cards
    static Hardware detect(Map<String, String> env, Path devices) {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        int cores = Runtime.getRuntime().availableProcessors();
        if (Platform.current() == Platform.MAC) {
            // Apple's own processors lend the GPU two thirds of the memory.
            long lent = System.getProperty("os.arch").equals("aarch64") ? memory / 3 * 2 : 0;
            return new Hardware(new Machine(memory, cores, lent), null);
        }
        long nvidia = nvidiaMemory(env);
        Optional<Card> other =
                nvidia > 0 ? Optional.empty() : cards(devices).stream().max(Comparator.comparingLong(Card::memory));
        return new Hardware(
                new Machine(memory, cores, other.map(Card::memory).orElse(nvidia)),
                other.map(Card::maker).orElse(null));
    }

    private record Card(String maker, long memory) {}

    private static long nvidiaMemory(Map<String, String> env) {
        Optional<Path> program = SearchPath.of(env).find("nvidia-smi");
        try {
            String mebibytes = program.isEmpty()
                    ? ""
                    : Subprocess.run(
                                    List.of(
                                            program.get().toString(),
                                            "--query-gpu=memory.total",
                                            "--format=csv,noheader,nounits"),
                                    env)
                            .output();
            return mebibytes.lines().mapToLong(Hardware::number).sum() << 20;
        } catch (IOException _) {
            return 0;
        }
    }

    /// Only AMD's driver says how much memory a card has.
    private static List<Card> cards(Path devices) {
        var cards = new ArrayList<Card>();
        try (Stream<Path> listed = Files.list(devices)) {
            for (Path device : listed.map(card -> card.resolve("device")).toList()) {
                String maker = MAKERS.get(text(device.resolve("vendor")));
                if (maker != null) {
                    cards.add(new Card(maker, number(text(device.resolve("mem_info_vram_total")))));
                }
            }
        } catch (IOException _) {
            // Another system, or no card at all.
        }
        return cards;
    }

    private static String text(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file).strip() : "";
    }

    private static long number(String text) {
        return text.strip().matches("\\d{1,18}") ? Long.parseLong(text.strip()) : 0;
    }
}
