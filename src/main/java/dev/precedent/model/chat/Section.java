package dev.precedent.model.chat;

/// A named part of a message, such as "Task" or "Rules". The name is for people and is not sent.
public record Section(String name, String text) {
    public int tokens() {
        return Tokens.estimate(text);
    }
}
