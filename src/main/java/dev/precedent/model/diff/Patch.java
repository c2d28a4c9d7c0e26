package dev.precedent.model.diff;

import java.util.List;

/// A diff to make, or to take back.
public record Patch(String diff, boolean backwards) {
    public static Patch of(String diff) {
        return new Patch(diff, false);
    }

    public Patch reversed() {
        return new Patch(diff, !backwards);
    }

    public Patch without(List<String> paths) {
        return paths.isEmpty() ? this : new Patch(Diff.without(diff, paths), backwards);
    }
}
