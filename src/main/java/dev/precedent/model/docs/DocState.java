package dev.precedent.model.docs;

/// Where one required doc stands now.
///
/// @param detail why it is missing or unreadable and what to do, or an empty string
public record DocState(String path, State state, boolean builtIn, String detail) {
    /// `CHANGED` means changed since an agent last read it.
    public enum State {
        FOUND,
        CHANGED,
        MISSING,
        UNREADABLE
    }
}
