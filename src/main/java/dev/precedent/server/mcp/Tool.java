package dev.precedent.server.mcp;

import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// A tool, whose schemas are those of the records that it takes and gives.
///
/// @param activity what windows are told about a call, or null if they are not told
record Tool<I extends Record, O extends Record>(
        String name,
        String title,
        Effect effect,
        Class<I> input,
        Class<O> output,
        BiFunction<Call, I, O> work,
        @Nullable Function<I, String> activity,
        String description) {

    /// What a call does to the project, which clients use to decide when to ask a person first.
    enum Effect {
        READS,
        /// Changes something, and changes no more when repeated.
        SETS,
        STARTS,
        /// Ends work that cannot be taken up again.
        STOPS
    }
}
