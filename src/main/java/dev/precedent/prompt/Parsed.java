package dev.precedent.prompt;

/// What came of reading a reply.
public sealed interface Parsed<T> {
    record Usable<T>(T value) implements Parsed<T> {}

    /// A reply that cannot be used.
    ///
    /// @param reason a clause that suits both the model and a person, such as "it was cut off"
    record Unusable<T>(String reason) implements Parsed<T> {}
}
