package dev.precedent.engine.agent;

import dev.precedent.prompt.TaskText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;

/// The files that a text names by path or by file name.
record NamedFiles(List<String> existing, List<String> missing) {
    private static final Pattern FILE_KINDS = Pattern.compile(
            "(?i).*(/.*|\\.(md|txt|json|ya?ml|toml|xml|html|s?css|[cm]?[jt]sx?|vue|py|java|kt|go|rs|rb|php|sh|sql|c|h|cpp|cs))");
    private static final Pattern LIBRARY_OR_CALL = Pattern.compile(
            "(?i)(node|vue|next|nuxt|react|express|chart|d3|three)\\.js|(res|resp|response|req|request|this|self)\\.\\w+");

    /// A name that several files share names none of them. A check's output may give a path in full.
    static NamedFiles in(TaskText text, List<String> files) {
        var existing = new LinkedHashSet<String>();
        var missing = new ArrayList<String>();
        files.stream()
                .filter(file -> file.contains(" ") && text.text().contains(file))
                .forEach(existing::add);
        for (String name : text.paths()) {
            List<String> matches = files.contains(name)
                    ? List.of(name)
                    : files.stream()
                            .filter(file -> endsWith(file, name) || (name.startsWith("/") && endsWith(name, file)))
                            .toList();
            if (matches.size() == 1) {
                existing.add(matches.getFirst());
            } else if (matches.isEmpty()
                    && couldBeNew(name)
                    && existing.stream().noneMatch(file -> file.endsWith(name))) {
                missing.add(name);
            }
        }
        return new NamedFiles(List.copyOf(existing), List.copyOf(missing));
    }

    private static boolean endsWith(String path, String tail) {
        int start = path.length() - tail.length();
        return start >= 0
                && path.regionMatches(true, start, tail, 0, tail.length())
                && (start == 0 || path.charAt(start - 1) == '/');
    }

    private static boolean couldBeNew(String name) {
        return !name.startsWith("/")
                && FILE_KINDS.matcher(name).matches()
                && !LIBRARY_OR_CALL.matcher(name).matches();
    }
}
