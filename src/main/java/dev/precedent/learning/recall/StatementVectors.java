package dev.precedent.learning.recall;

import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Statement;
import java.util.function.Function;

/// What gets embedded, and how the vectors of a statement's parts become one.
public final class StatementVectors {
    /// A part shorter than this, such as "Yes" or "Styling", says little by itself and counts for less.
    private static final float FULL_CHARACTERS = 30;

    private StatementVectors() {}

    /// The question and the choice are embedded apart. A later task resembles one or the other, and embedding them as
    /// one text blurs both. Reasoning is left out: it would drown a short rule.
    public static Embedding of(Statement statement, Function<String, Embedding> embed) {
        Embedding question = embed.apply(statement.question());
        Embedding chosen = embed.apply(statement.chosen());
        var sum = new float[question.vector().length];
        Embedding.add(sum, question.vector(), weight(statement.question()));
        Embedding.add(sum, chosen.vector(), weight(statement.chosen()));
        return new Embedding(question.model(), Embedding.unit(sum));
    }

    /// Whether the two would get the same vector.
    public static boolean same(Statement one, Statement other) {
        return one.question().equals(other.question()) && one.chosen().equals(other.chosen());
    }

    public static String text(LearnedPattern pattern) {
        return pattern.name() + "\n" + pattern.description();
    }

    private static float weight(String part) {
        return Math.min(1, part.length() / FULL_CHARACTERS);
    }
}
