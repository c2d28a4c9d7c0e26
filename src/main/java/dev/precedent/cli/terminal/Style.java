package dev.precedent.cli.terminal;

/// How text stands out, named by its role. Colour never carries a meaning alone.
public enum Style {
    PLAIN(0),
    STRONG(1),
    QUIET(2),
    BAD(31),
    GOOD(32),
    WARNING(33),
    ACCENT(36);

    private final int code;

    Style(int code) {
        this.code = code;
    }

    public Text of(String text) {
        return Text.of(text, this);
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
