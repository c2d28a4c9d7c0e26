package dev.precedent.syntax;

import java.util.ArrayList;
import java.util.List;

/// Arithmetic on a repository's paths, which have `/` on every platform.
final class FilePaths {
    private FilePaths() {}

    static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot + 1) : "";
    }

    static String withoutExtension(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(0, dot) : path;
    }

    static String stem(String path) {
        return name(withoutExtension(path));
    }

    static String join(String folder, String relative) {
        List<String> parts = new ArrayList<>();
        for (String part : parts(folder + "/" + relative)) {
            if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
                parts.removeLast();
            } else if (!part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /// The way from a folder to a path. It starts with `./` or `../`.
    static String relative(String folder, String path) {
        List<String> from = parts(folder);
        List<String> to = parts(path);
        int shared = 0;
        while (shared < from.size() && shared < to.size() && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        String up = shared == from.size() ? "./" : "../".repeat(from.size() - shared);
        return up + String.join("/", to.subList(shared, to.size()));
    }

    static boolean endsWith(String path, String tail) {
        return path.equals(tail) || path.endsWith("/" + tail);
    }

    private static List<String> parts(String path) {
        return List.of(path.split("/", -1)).stream()
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
