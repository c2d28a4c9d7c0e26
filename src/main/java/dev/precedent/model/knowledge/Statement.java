package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// What a decision says.
public record Statement(String question, String chosen, String reasoning) {
    /// The longest that any of the three texts may be, in characters.
    public static final int LIMIT = 20_000;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");
    private static final Pattern CODE = Pattern.compile(
            "`[^`]++`|[$@#<]\\w[\\w-]*+|(?<![\\w-])\\w*?(?:\\d|[a-z][A-Z]|\\w[-_.]\\w|\\w\\()[\\w.-]*+");

    /// The share of a choice's letters that must be in words of its own.
    private static final double NEW_IN_A_DECISION = 0.3;

    /// A statement from outside: trimmed, and refused if it is empty or past the limit.
    public static Statement checked(String question, String chosen, @Nullable String reasoning) {
        if (question.isBlank() || chosen.isBlank()) {
            throw PrecedentException.badInput(
                    "A decision needs both a question and what was chosen; its \"%s\" is empty."
                            .formatted(question.isBlank() ? "question" : "chosen"));
        }
        return new Statement(
                limited("question", question),
                limited("chosen", chosen),
                limited("reasoning", requireNonNullElse(reasoning, "")));
    }

    /// A rule in one line, which is its own question.
    public static Statement rule(String text) {
        if (text.isBlank()) {
            throw PrecedentException.badInput("The rule is empty. Say what to do, such as \"Never use any\".");
        }
        return checked(text, text, "");
    }

    /// Whether there is a question apart from what was chosen.
    public boolean hasQuestion() {
        return !question.equalsIgnoreCase(chosen);
    }

    /// The question, and then its answer.
    public String inOneText() {
        return hasQuestion() ? question + (question.matches("(?s).*[?:.？：。]") ? " " : ": ") + chosen : chosen;
    }

    /// Whether the choice says next to nothing that the question and the files do not: no code of its own, and few
    /// words.
    public boolean onlyRestates(List<String> files) {
        Set<String> given = words(question + " " + String.join(" ", files)).collect(toSet());
        List<String> own = words(chosen).filter(word -> !given.contains(word)).toList();
        boolean hasCode = CODE.matcher(chosen)
                .results()
                .anyMatch(code -> words(code.group()).anyMatch(own::contains));
        return !hasCode && letters(own.stream()) <= NEW_IN_A_DECISION * letters(words(chosen));
    }

    /// Equal for statements that differ only in letter case, spacing or reasoning. Only those merge by themselves.
    public String identity() {
        return Id.derivedValue(normalised(question), normalised(chosen));
    }

    /// This statement after a person has said it again: `userId` corrects `userID`, and no reasoning keeps the old.
    public Statement restatedAs(Statement again) {
        return new Statement(
                hasQuestion() ? question : again.chosen,
                again.chosen,
                again.reasoning.isEmpty() ? reasoning : again.reasoning);
    }

    private static Stream<String> words(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(MatchResult::group);
    }

    private static int letters(Stream<String> words) {
        return words.mapToInt(String::length).sum();
    }

    /// Loading a store asks this of every decision, and most need neither the normaliser nor the pattern.
    private static String normalised(String text) {
        boolean plain = !text.contains("  ") && text.chars().allMatch(unit -> unit >= ' ' && unit <= '~');
        String spaced = plain
                ? text
                : SPACES.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                        .replaceAll(" ");
        return spaced.strip().toLowerCase(Locale.ROOT);
    }

    private static String limited(String field, String text) {
        if (text.length() > LIMIT) {
            throw PrecedentException.badInput(
                    "A decision's \"%s\" may have at most %s. Shorten it, or keep the long text in a required doc."
                            .formatted(field, Words.count(LIMIT, "character")));
        }
        return text.strip();
    }
}
