package dev.precedent.model.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// What a decision says.
public record Statement(String question, String chosen, String reasoning) {
    /// The longest that any of the three texts may be, in characters.
    public static final int LIMIT = 20_000;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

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

    /// Equal for statements that differ only in letter case, spacing or reasoning. Only those merge by themselves.
    public String identity() {
        return Id.derivedValue(normalised(question), normalised(chosen));
    }

    /// This statement after a person has said it again: `userId` corrects `userID`, and no reasoning keeps the old.
    public Statement restatedAs(Statement again) {
        return new Statement(question, again.chosen, again.reasoning.isEmpty() ? reasoning : again.reasoning);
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
