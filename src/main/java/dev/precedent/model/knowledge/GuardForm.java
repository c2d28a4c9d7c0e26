package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A guard as a person fills it in, at any door. What is null was not given.
public record GuardForm(
        @Nullable String files,
        @Nullable String forbid,
        @Nullable String require,
        boolean neverEdit,
        Guard.@Nullable Reads in,
        @Nullable String when,
        Guard.@Nullable Within within,
        List<String> unless,
        @Nullable String fix) {

    private static final Pattern NO_EXPRESSION = Pattern.compile("(?=.*(\\(|\\$[a-z]))[^\\\\^\\[|*+?{]*+");

    /// The guard that it describes.
    ///
    /// @throws PrecedentException as bad input, if the parts do not make one guard
    public Guard guard() {
        if (Collections.frequency(List.of(forbid != null, require != null, neverEdit), true) != 1) {
            throw PrecedentException.badInput("A guard has exactly one of forbid, require and never-edit.");
        }
        if (neverEdit && files == null) {
            throw PrecedentException.badInput("Say which files are never edited, as a glob.");
        }
        if (within != null && when == null) {
            throw PrecedentException.badInput(
                    "\"within\" says how near to a \"when\" the required pattern must be. Give that too.");
        }
        return new Guard(
                requireNonNullElse(files, "**"),
                neverEdit ? Guard.Kind.NEVER_EDIT : forbid != null ? Guard.Kind.FORBIDDEN : Guard.Kind.REQUIRED,
                forbid != null ? forbid : requireNonNullElse(require, ""),
                neverEdit
                        ? Guard.Reads.PATH
                        : requireNonNullElse(in, isPlainCode() ? Guard.Reads.CODE : Guard.Reads.LINES),
                when == null ? null : new Guard.When(when, requireNonNullElse(within, Guard.Within.DECLARATION)),
                unless,
                fix,
                Guard.Making.WRITTEN);
    }

    /// As expressions, `sleep(1)` and `$gray` would not even match themselves.
    private boolean isPlainCode() {
        return !requireNonNullElse(fix, "").matches("(?s).*\\$\\d.*")
                && Stream.of(forbid, require, when)
                        .anyMatch(pattern -> pattern != null
                                && !pattern.endsWith("$")
                                && NO_EXPRESSION.matcher(pattern).matches());
    }
}
