package dev.precedent.ui.run.inspect;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.FoundFile;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.RunEvent;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// The cards of the inspector's sections. Each opens the whole of what it sums up.
final class AgentCards {
    private static final int MOST_WITHHELD = 10;

    private final WindowContext context;
    private final AgentTrace agent;

    AgentCards(WindowContext context, AgentTrace agent) {
        this.context = context;
        this.agent = agent;
    }

    List<Button> decision() {
        return agent.decision().stream()
                .map(decided -> {
                    Statement statement = decided.statement();
                    VBox card = words(statement);
                    card.getChildren()
                            .add(Ui.row(
                                    8,
                                    Ui.label(
                                            decided.followed() ? "Followed a precedent" : "Confidence",
                                            Ui.MUTED,
                                            Ui.SMALL),
                                    Ui.spacer(),
                                    Meter.of(decided.confidence())));
                    return Ui.clickable(
                            card,
                            "Decision: " + statement.chosen(),
                            () -> context.navigator().open(decided.decisionId()));
                })
                .toList();
    }

    List<VBox> report() {
        return agent.report().stream()
                .map(report -> Ui.styled(words(report), Ui.CARD))
                .toList();
    }

    List<Button> withheld() {
        return agent.withheld().stream()
                .limit(MOST_WITHHELD)
                .map(match -> precedent(match, false))
                .toList();
    }

    private static VBox words(Statement statement) {
        VBox card = Ui.column(5, Ui.text(Words.shorten(statement.chosen(), 400), Ui.STRONG));
        if (statement.hasQuestion()) {
            card.getChildren().addFirst(Ui.text(Words.shorten(statement.question(), 160), Ui.MUTED, Ui.SMALL));
        }
        if (!statement.reasoning().isBlank()) {
            card.getChildren().add(Ui.text(Words.shorten(statement.reasoning(), 400), Ui.MUTED));
        }
        return card;
    }

    List<Button> precedents() {
        Set<String> cited = agent.all(RunEvent.Decided.class).stream()
                .flatMap(decided -> Stream.concat(decided.cites().stream(), Stream.of(decided.decisionId())))
                .map(DecisionId::value)
                .collect(toSet());
        // Each attempt is offered a rule anew.
        var shown = new HashSet<String>();
        return agent.matches().stream()
                .filter(match -> shown.add(match.id()))
                .map(match -> precedent(match, cited.contains(match.id())))
                .toList();
    }

    private Button precedent(Match match, boolean cited) {
        HBox top = Ui.row(8, Badge.plain(Look.of(match.kind())));
        if (match.golden()) {
            top.getChildren().add(Badge.plain(Look.GOLDEN));
        }
        if (cited) {
            top.getChildren().add(Badge.plain(new Look(Feather.CHECK, "Cited", Tone.SUCCESS)));
        }
        top.getChildren().addAll(Ui.spacer(), Meter.of(match.score()));
        Place place = match.kind() == Match.Kind.PATTERN
                ? new Place.OfAgent(agent.agentId())
                : new Place.OfDecision(new DecisionId(match.id()));
        VBox card = Ui.column(
                5,
                top,
                Ui.text(Words.shorten(match.text(), 300)),
                Ui.text(Texts.capitalised(match.reason()), Ui.MUTED, Ui.SMALL));
        return Ui.clickable(
                card, "Precedent: " + match.text(), () -> context.navigator().open(place));
    }

    List<Button> docs() {
        return agent.readings().stream()
                .map(reading -> opening(
                        Feather.BOOK_OPEN,
                        reading.receipt().path(),
                        DocSheet.summary(reading),
                        () -> DocSheet.of(reading)))
                .toList();
    }

    List<VBox> files() {
        return agent.last(RunEvent.FilesFound.class).stream()
                .flatMap(found -> found.found().stream()
                        .limit(8)
                        .map(file -> file(file, found.chosen().contains(file.path()))))
                .toList();
    }

    private static VBox file(FoundFile file, boolean chosen) {
        Label path = Ui.grow(Ui.line(file.path(), chosen ? Ui.STRONG : Ui.MUTED));
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        VBox card = Ui.column(
                4,
                Ui.row(8, path, Meter.of(file.score())),
                Ui.text(Texts.joined(chosen ? "Picked" : "", file.reason()), Ui.MUTED, Ui.SMALL));
        file.history().stream()
                .limit(2)
                .map(commit -> Ui.line(
                        Texts.joined(commit.subject(), commit.author(), Texts.when(commit.at())),
                        Ui.MUTED,
                        Ui.SMALL,
                        "fact"))
                .forEach(line -> {
                    line.setGraphic(Ui.icon(Feather.GIT_COMMIT));
                    card.getChildren().add(line);
                });
        return Ui.styled(card, Ui.CARD);
    }

    List<Button> prompts() {
        return agent.exchanges().stream()
                .map(exchange -> opening(
                        Feather.MESSAGE_SQUARE,
                        Texts.capitalised(exchange.about()),
                        PromptSheet.summary(exchange),
                        () -> PromptSheet.of(exchange)))
                .map(card -> Ui.styled(card, "prompt"))
                .toList();
    }

    private Button opening(Ikon icon, String title, String detail, Supplier<Sheet> sheet) {
        VBox words = Ui.grow(Ui.column(2, Ui.text(title), Ui.text(detail, Ui.MUTED, Ui.SMALL)));
        return Ui.clickable(
                Ui.row(10, Ui.icon(icon), words, Ui.icon(Feather.CHEVRON_RIGHT)),
                title,
                () -> context.dialogs().show(sheet.get()));
    }
}
