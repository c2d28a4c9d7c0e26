package dev.precedent.engine.docs;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.Sha256;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/// Recognises a passage in a later version of its doc, even where it was moved, indented or wrapped anew.
///
/// A fingerprint is `<length>:<hash>` of the text with its spacing collapsed. The length says which runs of lines are
/// worth hashing, so it does not matter how the later version happens to be split.
final class Fingerprints {
    private static final Pattern SPACING = Pattern.compile("\\s+");

    private Fingerprints() {}

    static String of(String passage) {
        String text = collapsed(passage);
        return text.length() + ":" + Sha256.of(text).substring(0, 16);
    }

    static boolean allStandIn(Doc doc, List<String> fingerprints) {
        List<String> lines = doc.text()
                .lines()
                .filter(line -> !line.isBlank())
                .map(Fingerprints::collapsed)
                .toList();
        Set<String> parts = doc.parts().stream().map(part -> of(part.text())).collect(toSet());
        return fingerprints.stream().allMatch(wanted -> parts.contains(wanted) || standsIn(lines, wanted));
    }

    private static boolean standsIn(List<String> lines, String fingerprint) {
        int wanted = Integer.parseInt(fingerprint, 0, fingerprint.indexOf(':'), 10) + 1;
        int first = 0;
        int length = 0;
        for (int last = 0; last < lines.size(); last++) {
            length += lines.get(last).length() + 1;
            while (length > wanted) {
                length -= lines.get(first++).length() + 1;
            }
            if (length == wanted
                    && of(String.join(" ", lines.subList(first, last + 1))).equals(fingerprint)) {
                return true;
            }
        }
        return false;
    }

    private static String collapsed(String text) {
        return SPACING.matcher(text.strip()).replaceAll(" ");
    }
}
