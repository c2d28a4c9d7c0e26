package dev.precedent.model.code;

/// A declaration, by the file that has it and its own name, without that of a type around it.
public record Symbol(String path, String name) {
    /// A name as a task would spell it: a style's class, id or custom property without its mark.
    public static String bare(String name) {
        return name.replaceFirst("^[.#]|^--", "");
    }
}
