package dev.precedent.model.chat;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;

/// One turn of a chat.
///
/// @param sections in a tool's result, one that is named after the tool
/// @param calls the tools that the assistant called
public record Message(Role role, List<Section> sections, List<ToolCall> calls) {

    /// Who speaks.
    public enum Role {
        SYSTEM,
        USER,
        ASSISTANT,
        TOOL
    }

    /// A stored message may have no `calls`.
    public Message {
        calls = requireNonNullElse(calls, List.of());
    }

    public static Message of(Role role, String name, String text) {
        return new Message(role, List.of(new Section(name, text)), List.of());
    }

    /// Exactly what the model is sent, beside the calls.
    public String text() {
        return sections.stream().map(Section::text).collect(joining("\n\n"));
    }

    /// The text, and then each call on a line of its own.
    public String transcript() {
        return ToolCall.after(text(), calls);
    }
}
