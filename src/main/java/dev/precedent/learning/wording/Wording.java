package dev.precedent.learning.wording;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// The distinctive terms of a rule. Search drops exactly what matters here: "never", and the 8 in "8px".
///
/// @param wanted what the rule asks for
/// @param banned what it rules out: the start of a clause that opens with "never", "instead of" and the like
public record Wording(Terms wanted, Terms banned) {
    private static final Pattern CLAUSE_END = Pattern.compile("[.,;:!?](?:\\s|$)|\\s[-–]\\s|[—\\n]|\\bbut\\b");
    private static final Pattern TOKEN =
            Pattern.compile("(?<open>`?)(?<text>(?:--|[$@#!])?[\\p{L}\\p{N}_][\\p{L}\\p{N}_./'%-]*+)(?<call>\\(?)");
    private static final Pattern CODE_LIKE = Pattern.compile("[$@#!_./\\d]|^--|\\p{Ll}\\p{Lu}");
    private static final Set<String> NEGATIONS =
            words("never not no don't dont doesn't shouldn't mustn't cannot can't avoid without instead rather stop");
    private static final Set<String> FILLER = words("""
            a all also always an and any are as at be been by can do does e.g each etc every for from has have here i i.e
            if in into is it it's its just keep like make must new of on only or our over please prefer put should so such
            than that the their them then there these they this those to use used uses using via was we were what when
            where which will with you your""");

    /// Further into its clause, a plain word says where a ban holds, and no longer what is banned.
    private static final int BANNED_WORDS_PER_CLAUSE = 2;

    /// Terms in lower case, in the order written.
    ///
    /// @param values what looks like code: `8px`, `$space-2`, `useQuery`, or anything in backticks
    /// @param words the other words, without filler and in the singular
    public record Terms(Set<String> values, Set<String> words) {
        private static Terms none() {
            return new Terms(new LinkedHashSet<>(), new LinkedHashSet<>());
        }

        public Set<String> all() {
            var all = new LinkedHashSet<>(values);
            all.addAll(words);
            return all;
        }
    }

    public static Wording of(String rule) {
        var wording = new Wording(Terms.none(), Terms.none());
        CLAUSE_END.splitAsStream(rule.replace('’', '\'')).forEach(wording::read);
        // A ban on `$gap` must not catch the `$gap-2` that the rule asks for.
        wording.banned
                .values()
                .removeIf(banned ->
                        wording.wanted.values().stream().anyMatch(wanted -> new Code(wanted).hasValue(banned)));
        wording.banned.words().removeAll(wording.wanted.words());
        return wording;
    }

    /// Whether a change does what the rule says, as far as words can tell.
    public boolean showsIn(String added, String removed) {
        var code = new Code(added);
        if (code.count(banned) > 0) {
            return false;
        }
        if (!wanted.values().isEmpty()) {
            return wanted.values().stream().anyMatch(code::hasValue);
        }
        int enough = wanted.words().size() <= 3 ? 1 : 2;
        return code.count(wanted) >= enough || new Code(removed).count(banned) > 0;
    }

    /// Without the wanted terms that another text has too.
    public Wording beyond(String text) {
        var known = new Code(text);
        Terms own = Terms.none();
        wanted.values().stream().filter(value -> !known.hasValue(value)).forEach(own.values()::add);
        own.words().addAll(wanted.words());
        known.found(wanted).forEach(own.words()::remove);
        return new Wording(own, banned);
    }

    /// Whether it shows in the added lines, and every value that it asks for is in or around them.
    public boolean isCarriedOutBy(String added, String withContext) {
        return showsIn(added, "") && wanted.values().stream().allMatch(new Code(withContext)::hasValue);
    }

    /// How much a line has to do with what the rule asks for. A value counts for more than a word.
    public int bearingOn(String line) {
        var code = new Code(line);
        return code.count(wanted)
                + 2 * (int) wanted.values().stream().filter(code::hasValue).count();
    }

    private void read(String clause) {
        boolean negated = false;
        int bannedWords = 0;
        for (Matcher token = TOKEN.matcher(clause); token.find(); ) {
            String written = trimmed(token.group("text"));
            String term = written.toLowerCase(Locale.ROOT);
            boolean marked =
                    !token.group("open").isEmpty() || !token.group("call").isEmpty();
            Terms side = negated ? banned : wanted;
            if (!marked && NEGATIONS.contains(term)) {
                negated = true;
            } else if (marked
                    || (!FILLER.contains(term) && CODE_LIKE.matcher(written).find())) {
                side.values().add(term);
            } else if (!FILLER.contains(term) && (!negated || bannedWords++ < BANNED_WORDS_PER_CLAUSE)) {
                side.words().add(Code.singular(term));
            }
        }
    }

    private static String trimmed(String token) {
        int end = token.length();
        while ("./'-".indexOf(token.charAt(end - 1)) >= 0) {
            end--;
        }
        return token.substring(0, end);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
