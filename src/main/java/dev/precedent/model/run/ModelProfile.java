package dev.precedent.model.run;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.Words;
import dev.precedent.model.chat.ModelFacts;
import org.jspecify.annotations.Nullable;

/// How a run works with its model. It follows from what the model is, and never from how fast the machine runs it.
public record ModelProfile(ModelFacts model, ImplementerKind implementer) {
    /// A loop holds the tools, the rules and several files at once.
    private static final int CONTEXT_FOR_A_LOOP = 16_384;

    /// With no implementer wanted, the model decides which it gets.
    public static ModelProfile of(ModelFacts model, @Nullable ImplementerKind wanted) {
        boolean loops = model.callsTools() && model.isLarge() && model.contextTokens() >= CONTEXT_FOR_A_LOOP;
        return new ModelProfile(
                model, requireNonNullElse(wanted, loops ? ImplementerKind.TOOLS : ImplementerKind.PLANNED));
    }

    /// "the tool loop, with a context of 32,768 tokens".
    public String inWords() {
        return "%s, with a context of %s"
                .formatted(
                        implementer == ImplementerKind.TOOLS ? "the tool loop" : "a plan",
                        Words.count(model.contextTokens(), "token"));
    }
}
