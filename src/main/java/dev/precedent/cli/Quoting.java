package dev.precedent.cli;

/// Spells a word so that a suggested command can be pasted into a shell.
final class Quoting {
    private Quoting() {}

    static String of(String word) {
        if (word.matches("[\\w./:@+=-]+")) {
            return word;
        }
        return word.matches("[^\"$`!\\\\]*") ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
    }
}
