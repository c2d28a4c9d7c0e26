package dev.precedent.ui.editors;

import atlantafx.base.theme.Styles;
import dev.precedent.engine.shape.McpClient;
import dev.precedent.engine.shape.McpSettings;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Panes;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Splits;
import dev.precedent.ui.widget.Ui;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// Settings to paste into an editor and the state of the server, beside what clients have done lately.
public final class EditorsPage implements Page {
    private final WindowContext context;
    private final Path home;

    public EditorsPage(WindowContext context, Path home) {
        this.context = context;
        this.home = home;
    }

    @Override
    public String title() {
        return "Editors";
    }

    @Override
    public Ikon icon() {
        return Feather.RADIO;
    }

    @Override
    public boolean holds(Place place) {
        return place instanceof Place.Editors;
    }

    @Override
    public Node view() {
        VBox body = Ui.column(
                14,
                card(
                        "Hold every author to the rules",
                        Ui.text(
                                "An agent is given the rules before it works, and is sent back if it breaks a binding guard. Its turns appear among the runs.",
                                Ui.MUTED),
                        HooksCard.rows(context)),
                settings(),
                Ui.one(context.server(), this::server));
        Region left = Panes.centred(body, 860);
        left.setMinWidth(560);
        return Splits.of(
                context.preferences(), "editors.panes", Orientation.HORIZONTAL, List.of(left, activity()), 0.7);
    }

    private Node settings() {
        var client = new SimpleObjectProperty<>(McpClient.CLAUDE_CODE);
        var settings = new SimpleObjectProperty<Optional<McpSettings>>(Optional.empty());
        context.calls()
                .call(
                        () -> Optional.of(McpSettings.of(context.project().root(), home, System.getenv())),
                        settings::set);
        ObservableValue<String> text = settings.flatMap(found ->
                client.map(chosen -> found.map(each -> each.text(chosen)).orElse("")));
        Label code = Ui.code("");
        code.setId("editor-settings");
        code.textProperty().bind(text.map(String::stripTrailing));
        ScrollPane codeScroll = Ui.scroll(code);
        codeScroll.setMaxHeight(240);
        Label where = Ui.grow(Ui.text(""));
        where.textProperty().bind(client.map(chosen -> "Add this to " + chosen.file()));
        return card(
                "Connect an editor",
                Ui.text(
                        "Its agent can then ask for a brief, recall and record decisions, and start runs, even while this window is closed. It cannot promote a decision, trust a check or apply a change.",
                        Ui.MUTED),
                new Segments<>(client, List.of(McpClient.values()), McpClient::title),
                Ui.row(8, where, Ui.styled(copy("Copy the settings", text::getValue), Styles.ACCENT)),
                codeScroll);
    }

    private Node server(EditorServer.Status status) {
        return switch (status) {
            case EditorServer.Status.Off(String reason) ->
                card(
                        "MCP and the API over HTTP",
                        new Badge(new Look(Feather.SLASH, "Off", Tone.NEUTRAL)),
                        Ui.text(reason, Ui.MUTED));
            case EditorServer.Status.Listening(URI address, String token) ->
                card(
                        "MCP and the API over HTTP",
                        Ui.row(
                                10,
                                new Badge(new Look(Feather.RADIO, "Listening", Tone.SUCCESS)),
                                Ui.line("On this machine only, while the window is open.", Ui.MUTED)),
                        value("MCP", address + "/mcp", copy("Copy the address", () -> address + "/mcp")),
                        value("Bearer token", "•".repeat(16), copy("Copy the token", () -> token)));
        };
    }

    private Button copy(String label, Supplier<String> text) {
        return Ui.button(label, Feather.COPY, () -> {
            Ui.copy(text.get());
            context.toasts().done("Copied");
        });
    }

    private static Node value(String name, String shown, Button copy) {
        return Cards.property(
                name, Ui.grow(Ui.row(8, Ui.grow(Ui.line(shown, Ui.MONO)), Ui.styled(copy, Styles.FLAT, "link"))));
    }

    private static Node card(String title, Node... content) {
        VBox card = Ui.styled(Ui.column(12, Ui.label(title, Ui.TITLE)), Ui.CARD, "roomy");
        card.getChildren().addAll(content);
        return card;
    }

    private Node activity() {
        Rows<ClientEvent> rows = Ui.named(
                new Rows<>(EditorsPage::draw, event -> Texts.joined(event.client(), event.action(), event.detail())),
                "client-activity",
                "Recent activity of editors");
        rows.setPlaceholder(new EmptyState(
                Feather.RADIO,
                "No editor has called yet",
                "What editors and scripts ask of this project appears here as it happens."));
        rows.onChosen(event -> event.place().ifPresent(context.navigator()::open));
        ProjectState state = context.state();
        Stream.of(state.activity(), state.runs(), state.decisions())
                .forEach(table ->
                        Ui.whileShown(rows, table.revision()).subscribe(_ -> rows.update(ClientEvent.latest(state))));
        VBox side = Ui.styled(new VBox(Ui.label("Recent activity", Ui.HEADING, "list-heading"), rows), "side");
        side.setMinWidth(300);
        return side;
    }

    private static Region draw(ClientEvent event) {
        return Ui.column(
                3,
                Ui.row(
                        8,
                        Ui.line(event.client(), Ui.STRONG),
                        Ui.grow(Ui.line(event.action(), Ui.MUTED)),
                        Ui.label(Texts.when(event.at()), Ui.MUTED, Ui.SMALL)),
                Ui.text(Words.shorten(event.detail(), 140)));
    }
}
