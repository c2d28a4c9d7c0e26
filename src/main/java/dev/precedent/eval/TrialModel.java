package dev.precedent.eval;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Sha256;
import dev.precedent.model.chat.ModelFacts;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.eval.EvalOptions;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/// The model as one trial sees it: with the eval's seed, and the replies that it has given before.
final class TrialModel implements LanguageModel {
    private final LanguageModel model;
    private final EvalOptions options;
    private final EvalStore store;
    private final AtomicInteger reused = new AtomicInteger();

    TrialModel(LanguageModel model, EvalOptions options, EvalStore store) {
        this.model = model;
        this.options = options;
        this.store = store;
    }

    @Override
    public String name() {
        return model.name();
    }

    @Override
    public ModelFacts facts() {
        return model.facts();
    }

    @Override
    public Reply complete(Prompt asked, Consumer<String> onText) {
        Prompt prompt = asked.sampled(asked.temperature(), asked.seed() + options.seed() - 1);
        if (!options.reuseReplies()) {
            return model.complete(prompt, onText);
        }
        String key = key(prompt);
        Optional<Reply> kept = options.fresh() ? Optional.empty() : store.reply(key);
        if (kept.isPresent()) {
            reused.incrementAndGet();
            return kept.get();
        }
        Reply reply = model.complete(prompt, onText);
        store.keepReply(key, reply);
        return reply;
    }

    int reusedReplies() {
        return reused.get();
    }

    private String key(Prompt prompt) {
        Stream<String> settings = Stream.<Object>of(
                        name(),
                        facts().contextTokens(),
                        prompt.tools(),
                        String.valueOf(prompt.schema()),
                        prompt.maxOutputTokens(),
                        prompt.temperature(),
                        prompt.seed())
                .map(String::valueOf);
        Stream<String> messages =
                prompt.messages().stream().map(message -> message.role() + " " + message.transcript());
        return Sha256.of(Stream.concat(settings, messages).collect(joining("\0")));
    }
}
