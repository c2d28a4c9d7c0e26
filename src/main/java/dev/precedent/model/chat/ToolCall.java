package dev.precedent.model.chat;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/// A model's call of a tool.
///
/// @param arguments a JSON object, if the model wrote what it should
public record ToolCall(String name, String arguments) {
    static String after(String text, List<ToolCall> calls) {
        return Stream.concat(
                        Stream.of(text).filter(said -> !said.isEmpty()),
                        calls.stream().map(ToolCall::toString))
                .collect(joining("\n"));
    }

    @Override
    public String toString() {
        return name + " " + arguments;
    }
}
