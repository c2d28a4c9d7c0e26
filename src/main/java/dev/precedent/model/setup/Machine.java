package dev.precedent.model.setup;

/// What a model has to run on.
///
/// @param memory in bytes
/// @param gpuMemory the bytes of graphics memory that the model server can use, or 0
public record Machine(long memory, int cores, long gpuMemory) {
    /// A core reads about 25 tokens a second with a model of this size, and a run's prompts have thousands.
    private static final long PARAMETERS_PER_CORE = 1_000_000_000;

    /// Writing is bound by the speed of the memory, which more cores do not raise.
    private static final long MOST_PARAMETERS_WITHOUT_GPU = 9_000_000_000L;

    /// The context needs room beside the weights.
    private static final double USABLE_GPU_MEMORY = 0.85;

    /// Whether a model answers in reasonable time here.
    ///
    /// @param activeParameters those that work on each token: all of them, except in a mixture of experts
    public boolean isQuickWith(long bytes, long activeParameters) {
        return holdsOnGpu(bytes)
                || activeParameters <= Math.min(cores * PARAMETERS_PER_CORE, MOST_PARAMETERS_WITHOUT_GPU);
    }

    public boolean holdsOnGpu(long bytes) {
        return bytes <= gpuMemory * USABLE_GPU_MEMORY;
    }

    public Machine withoutGpu() {
        return new Machine(memory, cores, 0);
    }
}
