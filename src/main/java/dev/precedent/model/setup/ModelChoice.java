package dev.precedent.model.setup;

/// A model that is installed, or that suits this machine and could be.
///
/// @param bytes its size on disk, or about the size of its download
/// @param selected whether runs use it
/// @param note why it suits or does not, in a few words
public record ModelChoice(String name, long bytes, boolean installed, boolean selected, String note) {}
