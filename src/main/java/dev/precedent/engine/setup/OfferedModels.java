package dev.precedent.engine.setup;

import dev.precedent.engine.setup.ModelSource.InLibrary;
import dev.precedent.engine.setup.ModelSource.OnHub;
import dev.precedent.model.setup.Machine;
import java.util.List;
import java.util.stream.Stream;

/// The models that set-up downloads, best first. All are under the Apache 2.0 licence.
final class OfferedModels {
    private static final long MB = 1_000_000;
    private static final long GB = 1_000_000_000;

    /// @param bytes about the size of the download
    /// @param memory what a machine needs to run it beside an editor and a browser
    /// @param billions of the parameters that work on each token
    record Entry(ModelSource source, long bytes, long memory, double billions, String note) {
        boolean suits(Machine machine) {
            return machine.holdsOnGpu(bytes)
                    || (memory <= machine.memory() && machine.isQuickWith(bytes, Math.round(billions * 1e9)));
        }

        /// No smaller model does useful work, so these are offered whatever the machine.
        boolean isSmallest() {
            return memory == 0;
        }
    }

    private static final List<Entry> LIBRARY = List.of(
            new Entry(
                    new InLibrary("qwen3-coder:30b"),
                    19 * GB,
                    32 * GB,
                    3.3,
                    "the strongest coder, and quick for its size"),
            new Entry(new InLibrary("qwen2.5-coder:14b"), 9 * GB, 23 * GB, 14.8, "a strong coder"),
            new Entry(new InLibrary("qwen2.5-coder:7b"), 4_700 * MB, 12 * GB, 7.6, "a good coder"),
            new Entry(
                    new InLibrary("qwen3:4b-instruct"),
                    2_500 * MB,
                    7 * GB,
                    4,
                    "follows instructions well for its size"),
            new Entry(new InLibrary("qwen2.5-coder:1.5b"), 986 * MB, 0, 1.5, "quick; for small edits"));

    private static final List<Entry> HUB = List.of(
            new Entry(new OnHub("Qwen/Qwen2.5-Coder-7B-Instruct-GGUF", null), 4_700 * MB, 12 * GB, 7.6, "a good coder"),
            new Entry(
                    new OnHub("Qwen/Qwen2.5-Coder-1.5B-Instruct-GGUF", "q8_0"),
                    1_900 * MB,
                    0,
                    1.5,
                    "quick; for small edits"),
            new Entry(
                    new OnHub("HuggingFaceTB/SmolLM2-1.7B-Instruct", null),
                    3_400 * MB,
                    0,
                    1.7,
                    "a general model; for small edits"));

    private OfferedModels() {}

    static List<Entry> recommended(Machine machine) {
        return Stream.concat(fitting(LIBRARY, machine), fitting(HUB, machine)).toList();
    }

    /// What set-up tries in turn. A library that cannot give its best model will not give its next best.
    static List<ModelSource> chain(Machine machine) {
        return Stream.concat(fitting(LIBRARY, machine).limit(1), fitting(HUB, machine))
                .map(Entry::source)
                .toList();
    }

    private static Stream<Entry> fitting(List<Entry> entries, Machine machine) {
        return entries.stream().filter(entry -> entry.isSmallest() || entry.suits(machine));
    }
}
