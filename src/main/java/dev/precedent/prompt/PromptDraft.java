package dev.precedent.prompt;

import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Section;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A prompt being put together. Stable text goes first, for the server's prefix cache.
final class PromptDraft {
    private static final int SEED = 1;

    private final Template shared;
    private final List<Message> earlier = new ArrayList<>();
    private final List<Section> sections = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    PromptDraft(Templates templates, String system) {
        shared = templates.shared();
        earlier.add(Message.of(Message.Role.SYSTEM, "Role", system));
    }

    /// An earlier turn of the chat, which teaches a small model more than any instruction does.
    PromptDraft example(String asked, String replied) {
        earlier.add(Message.of(Message.Role.USER, "Example", asked));
        earlier.add(Message.of(Message.Role.ASSISTANT, "Example's reply", replied));
        return this;
    }

    /// Earlier turns that each pick one value of a field, given as lines of `value: what was asked`.
    PromptDraft examples(String lines, String field) {
        lines.lines()
                .map(line -> List.of(line.split(": ", 2)))
                .forEach(line -> example(line.getLast(), Form.sample(Map.of(field, line.getFirst()))));
        return this;
    }

    PromptDraft add(String name, String text) {
        sections.add(new Section(name, text));
        return this;
    }

    /// Every summary and passage, word for word: this is what makes a receipt true.
    PromptDraft docs(List<Reading> readings) {
        for (Reading reading : readings) {
            var parts = new ArrayList<>(Stream.ofNullable(reading.summary()).toList());
            String heading = "";
            for (Passage passage : reading.passages()) {
                parts.add(passage.heading().equals(heading) ? passage.text() : passage.headed());
                heading = passage.heading();
            }
            String text = String.join("\n", parts);
            if (!text.isEmpty()) {
                doc(reading.receipt().path(), text);
            }
        }
        return this;
    }

    PromptDraft doc(String path, String text) {
        return add("Doc " + path, shared.fill("doc", Map.of("path", path, "text", text)));
    }

    PromptDraft files(List<Excerpt> files) {
        files.forEach(file ->
                add("File " + file.path(), shared.fill("file", Map.of("path", file.path(), "code", file.fenced()))));
        return this;
    }

    /// A list under the shared template's heading of that name; nothing if the list is empty.
    PromptDraft list(String name, List<String> items) {
        return lines(name, items.stream().map(item -> "- " + item).toList());
    }

    PromptDraft numbered(String name, List<String> items) {
        return lines(
                name,
                IntStream.range(0, items.size())
                        .mapToObj(i -> (i + 1) + ". " + items.get(i))
                        .toList());
    }

    PromptDraft task(Task task) {
        return list("Earlier", task.earlier()).part("Task", task.text());
    }

    /// A text in the shared template's part of that name; nothing if the text is empty.
    PromptDraft part(String name, String text) {
        return text.isEmpty() ? this : add(name, shared.fill(name.toLowerCase(Locale.ROOT), Map.of("text", text)));
    }

    /// The best goes last, where a small model is likeliest to follow it.
    PromptDraft rules(List<String> bestFirst) {
        bestFirst.reversed().forEach(rule -> part("Rule", rule));
        return this;
    }

    PromptDraft leftOut(List<String> what) {
        leftOut.addAll(what);
        return this;
    }

    <T> Request<T> forText(String about, int maxOutputTokens, Function<Reply, Parsed<T>> reader) {
        return new Request<>(about, prompt(null, maxOutputTokens), reader);
    }

    <T> Request<T> forForm(String about, Form form, int maxOutputTokens, Function<Form.Filled, Optional<T>> reader) {
        return new Request<>(about, prompt(form.schema(), maxOutputTokens), reply -> {
            Optional<T> value = form.read(reply.answer()).flatMap(reader);
            return value.isPresent()
                    ? new Parsed.Usable<>(value.get())
                    : new Parsed.Unusable<>(reply.cutOff() ? "it was cut off" : "it was not the JSON asked for");
        });
    }

    /// Asks for one of some words in a field, and reads whether it was the one that means yes.
    Request<Boolean> forChoice(String about, String field, List<String> words, String yes) {
        return forForm(
                about,
                new Form().choice(field, words),
                20,
                reply -> reply.choice(field).map(yes::equals));
    }

    private PromptDraft lines(String name, List<String> lines) {
        String part = name.toLowerCase(Locale.ROOT);
        return lines.isEmpty() ? this : add(name, shared.fill(part, Map.of("items", String.join("\n", lines))));
    }

    Prompt prompt(@Nullable String schema, int maxOutputTokens) {
        var messages = new ArrayList<>(earlier);
        messages.add(new Message(Message.Role.USER, List.copyOf(sections), List.of()));
        return new Prompt(List.copyOf(messages), schema, maxOutputTokens, 0, SEED, List.copyOf(leftOut));
    }
}
