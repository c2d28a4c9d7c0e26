package dev.precedent.workspace;

/// What git holds for one path.
record Entry(String mode, String blob) {
    static final String PLAIN_FILE = "100644";
    static final String PROGRAM = "100755";

    /// As opposed to a link.
    boolean isFile() {
        return mode.startsWith("100");
    }
}
