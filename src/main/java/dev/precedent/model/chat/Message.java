package dev.precedent.model.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;

/// One turn of a chat.
public record Message(Role role, List<Section> sections) {
    /// Who speaks.
    public enum Role {
        SYSTEM,
        USER,
        ASSISTANT
    }

    public static Message of(Role role, String name, String text) {
        return new Message(role, List.of(new Section(name, text)));
    }

    /// Exactly what the model is sent.
    public String text() {
        return sections.stream().map(Section::text).collect(joining("\n\n"));
    }
}
