package dev.precedent.model.diff;

/// A diff to make, or to take back.
public record Patch(String diff, boolean backwards) {
    public static Patch of(String diff) {
        return new Patch(diff, false);
    }

    public Patch reversed() {
        return new Patch(diff, !backwards);
    }
}
