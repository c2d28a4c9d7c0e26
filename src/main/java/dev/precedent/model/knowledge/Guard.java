package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What code can check of a rule, on the lines that a change adds to the files of a glob.
///
/// @param pattern a code pattern if the guard reads code, and otherwise a regular expression in RE2 syntax
/// @param when what calls for a `REQUIRED` pattern; null if every file does
/// @param unless patterns of the same sort, within whose matches the guard is not broken
/// @param fix what to put in place of a match, or null if there is no such rewrite
public record Guard(
        String glob,
        Kind kind,
        String pattern,
        Reads reads,
        @Nullable When when,
        List<String> unless,
        @Nullable String fix,
        Making making) {

    private static final Pattern LITERAL_PARTS = Pattern.compile("\\\\Q.*?(?:\\\\E|$)|\\\\.|\\[(?!\\$[A-Z]{2})[^]]*+]");
    private static final Pattern HOLE = Pattern.compile("\\$(?:\\$\\$|[A-Z_])");

    /// What it asks of a change.
    public enum Kind {
        FORBIDDEN,
        REQUIRED,
        /// No file that exists may be edited, moved or deleted. It has no pattern.
        NEVER_EDIT
    }

    /// What its patterns are tried on.
    public enum Reads {
        /// Whole lines, with their comments and strings.
        LINES,
        CODE,
        COMMENTS,
        STRINGS,
        /// The path of a file that is new or moved.
        PATH
    }

    /// How near to what calls for it a required pattern must be.
    public enum Within {
        MATCH,
        DECLARATION,
        FILE
    }

    /// The "if" of "if this, then also that".
    public record When(String pattern, Within within) {}

    /// How it came to be, which has no part in what it flags.
    ///
    /// @param drawn whether it was made from examples, and so may be made again from more
    /// @param existing how many places in the repository it flagged when it was set; null if they were not counted
    public record Making(boolean drawn, @Nullable Integer existing) {
        public static final Making WRITTEN = new Making(false, null);
        public static final Making DRAWN = new Making(true, null);
    }

    /// A stored one may have only its first three components. A pattern with holes reads code.
    public Guard {
        reads = requireNonNullElse(reads, Reads.LINES);
        reads = reads == Reads.LINES && (hasHoles(pattern) || (when != null && hasHoles(when.pattern())))
                ? Reads.CODE
                : reads;
        unless = requireNonNullElse(unless, List.of());
        making = requireNonNullElse(making, Making.WRITTEN);
    }

    public Guard(String glob, Kind kind, String pattern) {
        this(glob, kind, pattern, Reads.LINES);
    }

    public Guard(String glob, Kind kind, String pattern, Reads reads) {
        this(glob, kind, pattern, reads, null, List.of(), null, Making.WRITTEN);
    }

    public static Guard neverEdit(String glob) {
        return new Guard(glob, Kind.NEVER_EDIT, "", Reads.PATH);
    }

    /// Whether a pattern has the holes of code, with which a regular expression could never match.
    public static boolean hasHoles(@Nullable String pattern) {
        return pattern != null
                && pattern.indexOf('$') >= 0
                && HOLE.matcher(LITERAL_PARTS.matcher(pattern).replaceAll(" ")).find();
    }

    /// Whether the two flag and rewrite the same.
    public boolean saysSameAs(@Nullable Guard other) {
        return other != null && with(Making.WRITTEN).equals(other.with(Making.WRITTEN));
    }

    public Guard on(String files) {
        return new Guard(files, kind, pattern, reads, when, unless, fix, making);
    }

    public Guard with(Making value) {
        return new Guard(glob, kind, pattern, reads, when, unless, fix, value);
    }

    public Guard counted(int existing) {
        return with(new Making(making.drawn(), existing));
    }

    public Guard except(String exception) {
        List<String> all =
                Stream.concat(unless.stream(), Stream.of(exception)).distinct().toList();
        return new Guard(glob, kind, pattern, reads, when, all, fix, making);
    }

    /// "var $_ is forbidden in the code of *.js".
    public String inWords() {
        String place = reads == Reads.LINES
                ? glob
                : "the %s of %s".formatted(reads == Reads.PATH ? "paths" : Words.of(reads), glob);
        String demand = kind == Kind.NEVER_EDIT
                ? glob + " may never be edited"
                : when == null
                        ? "%s is %s in %s".formatted(pattern, Words.of(kind), place)
                        : "%s needs %s in the same %s, in %s"
                                .formatted(when.pattern(), pattern, Words.of(when.within()), place);
        return demand
                + (unless.isEmpty() ? "" : ", except " + String.join(" and ", unless))
                + (fix == null ? "" : fix.isEmpty() ? "; it is taken out" : "; it is rewritten as " + fix);
    }
}
