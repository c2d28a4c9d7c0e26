package dev.precedent.ui.run.inspect;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Section;
import dev.precedent.model.run.Exchange;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.run.model.ReadableReply;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// One call to the model: by section with tokens, or exactly as it was sent.
final class PromptSheet {
    private enum View {
        READABLE,
        RAW
    }

    private PromptSheet() {}

    static String summary(Exchange exchange) {
        Reply reply = exchange.reply();
        return reply == null
                ? "About " + Words.count(exchange.prompt().tokens(), "token") + " in"
                : Texts.joined(
                        Words.count(reply.promptTokens(), "token") + " in, " + reply.outputTokens() + " out",
                        Texts.duration(Duration.ofMillis(reply.millis())),
                        reply.cutOff() ? "cut off" : "");
    }

    static Sheet of(Exchange exchange) {
        var view = new SimpleObjectProperty<>(View.READABLE);
        VBox content = Ui.column(14);
        view.subscribe(chosen -> content.getChildren().setAll(chosen == View.RAW ? raw(exchange) : readable(exchange)));
        HBox top = Ui.row(
                8,
                Ui.fact(Feather.CPU, summary(exchange)),
                Ui.spacer(),
                Ui.button("Copy prompt", Feather.COPY, () -> Ui.copy(transcript(exchange.prompt())), Styles.FLAT),
                new Segments<>(view, List.of(View.values()), Texts::title));
        return new Sheet(Texts.capitalised(exchange.about()), 780, top, content);
    }

    private static List<Node> readable(Exchange exchange) {
        Prompt prompt = exchange.prompt();
        var parts = new ArrayList<Node>();
        if (!prompt.leftOut().isEmpty()) {
            parts.add(new Notice(Tone.WARNING, "Left out for lack of room: " + String.join("; ", prompt.leftOut())));
        }
        for (Message message : prompt.messages()) {
            for (Section section : message.sections()) {
                HBox heading = Ui.row(
                        8,
                        Ui.line(section.name(), Ui.STRONG),
                        Ui.label(Words.of(message.role()), "keys"),
                        Ui.spacer(),
                        new Meter(
                                (double) section.tokens() / prompt.tokens(),
                                "about " + Words.count(section.tokens(), "token"),
                                Tone.ACCENT));
                boolean reply = message.role() == Message.Role.ASSISTANT;
                parts.add(Ui.column(
                        6, heading, Ui.code(reply ? ReadableReply.of(message.transcript()) : section.text())));
            }
        }
        parts.add(reply(ReadableReply.of(exchange.text())));
        return parts;
    }

    private static List<Node> raw(Exchange exchange) {
        Prompt prompt = exchange.prompt();
        var parts = new ArrayList<Node>();
        prompt.messages()
                .forEach(message -> parts.add(Ui.section(Words.of(message.role()), Ui.code(message.transcript()))));
        if (!prompt.tools().isEmpty()) {
            parts.add(Ui.section(
                    "tools",
                    Ui.code(prompt.tools().stream()
                            .map(tool -> tool.name() + ": " + tool.description())
                            .collect(joining("\n")))));
        }
        if (prompt.schema() != null) {
            parts.add(Ui.section("schema of the reply", Ui.code(prompt.schema())));
        }
        parts.add(Ui.fact(
                Feather.SLIDERS,
                "Temperature %s, seed %d, at most %s"
                        .formatted(
                                prompt.temperature(), prompt.seed(), Words.count(prompt.maxOutputTokens(), "token"))));
        parts.add(reply(exchange.text()));
        return parts;
    }

    private static Node reply(String text) {
        return Ui.column(
                6,
                Ui.label("The model's reply", Ui.STRONG),
                Ui.styled(Ui.code(text.isEmpty() ? "Nothing yet." : text), "reply"));
    }

    private static String transcript(Prompt prompt) {
        return prompt.messages().stream()
                .map(message -> "[" + Words.of(message.role()) + "]\n" + message.transcript())
                .collect(joining("\n\n"));
    }
}
