package dev.precedent.model.chat;

/// The model's whole answer, with the server's own token counts.
///
/// @param cutOff whether it stopped at the output limit and not by itself
public record Reply(String text, int promptTokens, int outputTokens, long millis, boolean cutOff) {}
