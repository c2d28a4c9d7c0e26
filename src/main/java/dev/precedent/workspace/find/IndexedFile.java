package dev.precedent.workspace.find;

import dev.precedent.model.project.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.regex.Pattern;

/// The words of a file's name, folders and content, as they were at one size and time.
record IndexedFile(
        String path,
        FileKind kind,
        long size,
        FileTime modified,
        Terms.Bag name,
        Terms.Bag folders,
        Terms.Bag content) {
    /// What a worktree would refuse to read.
    private static final int MOST_BYTES = 1 << 20;

    private static final int MOST_CHARACTERS_INDEXED = 64 * 1024;
    private static final int MINIFIED_LINE_LENGTH = 500;
    private static final int HEADER_LENGTH = 400;
    private static final Pattern GENERATED = Pattern.compile(
            "@generated|Code generated .* DO NOT EDIT|(?i:(file|code) (is|was) (auto-?|automatically )generated)");

    static IndexedFile read(Path root, String path, BasicFileAttributes attributes, Terms terms) {
        FileKind kind = FileKind.of(path);
        Optional<String> text = kind == FileKind.NOISE || !attributes.isRegularFile() || attributes.size() > MOST_BYTES
                ? Optional.empty()
                : text(root.resolve(path)).filter(content -> isWrittenByHand(content, kind));
        int slash = path.lastIndexOf('/');
        return new IndexedFile(
                path,
                text.isPresent() ? kind : FileKind.NOISE,
                attributes.size(),
                attributes.lastModifiedTime(),
                terms.count(path.substring(slash + 1)),
                terms.count(path.substring(0, slash + 1)),
                terms.count(text.map(content -> start(content, MOST_CHARACTERS_INDEXED))
                        .orElse("")));
    }

    boolean isCurrent(BasicFileAttributes attributes) {
        return size == attributes.size() && modified.equals(attributes.lastModifiedTime());
    }

    private static Optional<String> text(Path file) {
        try {
            return Optional.of(Files.readString(file));
        } catch (IOException _) {
            // Not UTF-8, or not readable: no agent could work on it.
            return Optional.empty();
        }
    }

    private static boolean isWrittenByHand(String text, FileKind kind) {
        boolean minified = kind != FileKind.DOC
                && text.length() > MINIFIED_LINE_LENGTH * (text.lines().count() + 1);
        return !minified
                && text.indexOf('\0') < 0
                && !GENERATED.matcher(start(text, HEADER_LENGTH)).find()
                && !Secrets.holdsPrivateKey(text);
    }

    private static String start(String text, int length) {
        return text.substring(0, Math.min(length, text.length()));
    }
}
