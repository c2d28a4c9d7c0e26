package dev.precedent.workspace;

import static dev.precedent.workspace.SecretVault.STAND_IN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.diff.Hunk;
import dev.precedent.model.project.SecretValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Puts stand-ins in the place of the secrets in files and diffs, and the secrets back.
///
/// A line is always shown as it was first shown or written. So a secret stays hidden when the model moves it under a
/// harmless name, and a value that the model made up is never hidden from the person who reviews it.
final class Masking {
    private static final Pattern LINE = Pattern.compile("[^\r\n\uFEFF]+");
    private static final Pattern HUNK_LINE = Pattern.compile("^([ +-]|@@ [^@]+@@)(.*)$", FilePatch.BY_LINE);

    /// Git cuts the line that it quotes after a hunk's numbers, perhaps in the middle of a secret.
    private static final int HEADING_BYTES = 77;

    private final SecretVault vault;
    private final Map<String, String> shown = new HashMap<>();

    Masking(SecretVault vault) {
        this.vault = vault;
    }

    synchronized Set<String> hidden() {
        return vault.hidden();
    }

    synchronized String hide(String path, String text) {
        SecretValues secrets = SecretValues.forFile(path);
        if (secrets.occur(text)) {
            return eachLine(text, line -> hide(secrets, line));
        }
        return shown.isEmpty() ? text : eachLine(text, line -> shown.getOrDefault(line, line));
    }

    /// The real text for one that an agent wrote.
    ///
    /// @param old the file's real text so far
    /// @throws Worktree.Refused if it has a stand-in for nothing
    synchronized String reveal(String path, String text, String old) {
        hide(path, old);
        unknownIn(text, old).ifPresent(standIn -> {
            throw SafePaths.refused(
                    path, "would hold %s, which stands for no secret; copy such names exactly".formatted(standIn));
        });
        SecretValues secrets = SecretValues.forFile(path);
        return eachLine(text, line -> reveal(secrets, line, true));
    }

    synchronized String hideInDiff(String diff) {
        return FilePatch.split(diff).stream().map(this::hide).collect(joining());
    }

    /// The real patch for one that this or another home has masked.
    ///
    /// @param file the real text that it is about to be applied to
    synchronized FilePatch reveal(FilePatch patch, boolean backwards, Supplier<String> file) {
        if (STAND_IN.matcher(patch.text()).find()) {
            String text = new ExactText(file.get()).plain();
            patch.change().hunks().forEach(hunk -> learn(hunk, backwards, text));
            if (unknownIn(patch.text(), text).isPresent()) {
                throw PrecedentException.conflict(
                        "The change to %s lies beside a secret that was masked in another checkout, and those lines differ here. Run the task again."
                                .formatted(patch.change().path()));
            }
        }
        SecretValues secrets = SecretValues.forFile(patch.change().path());
        return FilePatch.split(inHunks(
                        patch,
                        part -> part.group(1)
                                + eachLine(
                                        part.group(2),
                                        line -> reveal(
                                                secrets, line, part.group(1).equals("+")))))
                .getFirst();
    }

    private String hide(FilePatch patch) {
        return inHunks(patch, part -> {
            String line = part.group(2);
            String hidden = hide(patch.change().oldPath(), line);
            hidden = hidden.equals(line) ? hide(patch.change().path(), line) : hidden;
            boolean riskyHeading = part.group(1).startsWith("@@")
                    && (!hidden.equals(line)
                            || shown.containsKey(line.substring(Math.min(1, line.length())))
                            || line.getBytes(UTF_8).length > HEADING_BYTES);
            return part.group(1) + (riskyHeading ? "" : hidden);
        });
    }

    private String hide(SecretValues secrets, String line) {
        String hidden = shown.containsKey(line) ? shown.get(line) : secrets.replace(line, vault::standInFor);
        if (!hidden.equals(line)) {
            shown.put(line, hidden);
        }
        return hidden;
    }

    private String reveal(SecretValues secrets, String line, boolean written) {
        String real = STAND_IN.matcher(line).replaceAll(found -> Matcher.quoteReplacement(vault.reveal(found.group())));
        if (!real.equals(line) || (written && secrets.occur(line))) {
            shown.putIfAbsent(real, line);
        }
        return real;
    }

    /// Another home's stand-ins mean whatever stands in their place in this file.
    private void learn(Hunk hunk, boolean backwards, String file) {
        String side = new ExactText((backwards ? hunk.after() : hunk.before()) + "\n").plain();
        side = side.substring(0, side.length() - 1);
        List<String> standIns =
                STAND_IN.matcher(side).results().map(MatchResult::group).toList();
        if (standIns.stream().allMatch(vault::made)) {
            return;
        }
        Matcher place = Pattern.compile(
                        Stream.of(STAND_IN.split(side, -1)).map(Pattern::quote).collect(joining("(\\S+)", "^", "$")),
                        FilePatch.BY_LINE)
                .matcher(file);
        if (place.find()) {
            for (int i = 0; i < standIns.size(); i++) {
                if (!vault.made(standIns.get(i))) {
                    vault.keep(standIns.get(i), place.group(i + 1));
                }
            }
        }
    }

    private Optional<String> unknownIn(String text, String file) {
        return STAND_IN.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(standIn ->
                        !file.contains(standIn) && vault.find(standIn).isEmpty())
                .findFirst();
    }

    private static String inHunks(FilePatch patch, Function<MatchResult, String> change) {
        int first = patch.text().indexOf("\n@@ ");
        return first < 0
                ? patch.text()
                : patch.text().substring(0, first)
                        + HUNK_LINE
                                .matcher(patch.text().substring(first))
                                .replaceAll(part -> Matcher.quoteReplacement(change.apply(part)));
    }

    private static String eachLine(String text, UnaryOperator<String> change) {
        return LINE.matcher(text).replaceAll(line -> Matcher.quoteReplacement(change.apply(line.group())));
    }
}
