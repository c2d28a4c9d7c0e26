package dev.precedent.model.run;

/// Why Implement stopped.
public enum Exit {
    DONE("Implement is done"),
    UNFINISHED("Implement could not finish"),
    TURN_LIMIT("Implement used all of its turns"),
    REPEATING("Implement kept repeating itself"),
    MISTAKES("Implement's last calls all failed"),
    CONTEXT_FULL("The model's context is full");

    private final String words;

    Exit(String words) {
        this.words = words;
    }

    public String inWords() {
        return words;
    }
}
