package dev.precedent.ui.diff;

import dev.precedent.model.diff.DiffLine;
import dev.precedent.model.diff.FileDiff;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One row of a diff on screen.
sealed interface DiffRow {
    String path();

    /// The line's number after the change, or 0 if it has none.
    default int number() {
        return 0;
    }

    default boolean isChange() {
        return false;
    }

    record FileStart(FileDiff file) implements DiffRow {
        @Override
        public String path() {
            return file.path();
        }
    }

    /// The unchanged lines above a hunk, or below the last.
    ///
    /// @param lines 0 where the diff does not say how many
    record Gap(String path, int hunk, int lines) implements DiffRow {}

    record Unified(String path, Marked line) implements DiffRow {
        @Override
        public int number() {
            return line.line().newNumber();
        }

        @Override
        public boolean isChange() {
            return line.line().kind() != DiffLine.Kind.CONTEXT;
        }
    }

    record Split(
            String path, @Nullable Marked left, @Nullable Marked right) implements DiffRow {
        @Override
        public int number() {
            return right == null ? 0 : right.line().newNumber();
        }

        @Override
        public boolean isChange() {
            return right == null || right.line().kind() != DiffLine.Kind.CONTEXT;
        }
    }

    record Remark(Aside aside) implements DiffRow {
        @Override
        public String path() {
            return aside.at().path();
        }
    }

    /// A line, with the colours of its code.
    ///
    /// @param other the line that it replaces or is replaced by
    record Marked(DiffLine line, @Nullable DiffLine other, List<Colours.Span> colours) {}
}
