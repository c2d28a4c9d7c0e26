package dev.precedent.model.run;

import java.util.List;

/// One thing that is done on the workbench.
///
/// @param path the file or folder that it is done to, or an empty string
/// @param symbol the declaration that it is done to, or an empty string
/// @param detail the new path or name, the text looked for, or what an edit is for
public record Action(Kind kind, String path, String symbol, String detail) {

    /// What is done.
    public enum Kind {
        LIST,
        SEARCH,
        READ,
        OUTLINE,
        EDIT,
        CREATE,
        DELETE,
        MOVE,
        RENAME,
        /// Puts a file back as it was before the run.
        REVERT,
        CHECK
    }

    public static Action of(Kind kind, String path, String detail) {
        return new Action(kind, path, "", detail);
    }

    /// A file that is moved to `lib/` keeps its name.
    public Action spelledOut() {
        return kind == Kind.MOVE && symbol.isEmpty() && detail.endsWith("/")
                ? of(kind, path, detail + path.substring(path.lastIndexOf('/') + 1))
                : this;
    }

    /// Whether a model writes its text.
    public boolean writes() {
        return kind == Kind.EDIT || kind == Kind.CREATE;
    }

    public boolean changes() {
        return writes()
                || List.of(Kind.DELETE, Kind.MOVE, Kind.RENAME, Kind.REVERT).contains(kind);
    }

    /// As an order: "move a.py to b/a.py".
    public String inWords() {
        String subject = symbol.isEmpty() ? path : symbol + " in " + path;
        return switch (kind) {
            case LIST -> "list " + (path.isEmpty() ? "the repository" : path);
            case SEARCH -> "search for " + detail;
            case READ -> "read " + path;
            case OUTLINE -> "outline " + path;
            case EDIT -> "edit " + subject;
            case CREATE -> "create " + path;
            case DELETE -> "delete " + subject;
            case MOVE -> "move " + subject + " to " + detail;
            case RENAME -> "rename " + subject + " to " + detail;
            case REVERT -> "revert " + path;
            case CHECK -> "run the checks";
        };
    }
}
