package dev.precedent.ui.decisions;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.DecisionList;
import dev.precedent.ui.decisions.model.DecisionQuery;
import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The table under its search box and filters.
final class Browser extends VBox {
    private final CustomTextField search = new CustomTextField();
    private final DecisionList list;
    private final DecisionTable table;

    Browser(
            WindowContext context,
            Selection selection,
            DecisionCommands commands,
            Command importing,
            Command exporting,
            Keys keys) {
        list = new DecisionList(context.state(), context.calls(), context.toasts()::failed);
        table = new DecisionTable(list, selection, commands.edit::run);
        Ui.named(search, "decision-search", "Search decisions").setPromptText("Search decisions");
        search.setLeft(Ui.icon(Feather.SEARCH));
        search.textProperty().bindBidirectional(list.search());
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveSearch);

        ToggleButton golden = Ui.named(
                Ui.styled(new ToggleButton("Golden", Ui.icon(Feather.STAR)), "chip"),
                "filter-golden",
                "Only golden decisions");
        golden.selectedProperty().bindBidirectional(list.goldenOnly());
        Label count = Ui.line("", Ui.MUTED, Ui.SMALL);
        count.setId("decision-count");
        HBox filters = Ui.row(
                6,
                new Picker<>(
                        "filter-agent",
                        "Agent",
                        list.agent(),
                        commands::agentChoices,
                        agent -> agent.map(Texts::name).orElse("Any agent")),
                new Picker<>(
                        "filter-status",
                        "Status",
                        list.status(),
                        () -> List.of(DecisionQuery.Status.values()),
                        Texts::title),
                new Picker<>(
                        "filter-outcome",
                        "Outcome",
                        list.verdict(),
                        () -> List.of(DecisionQuery.Verdict.values()),
                        Texts::title),
                golden,
                new Picker<>("sort", "Order", list.order(), Browser::orders, Browser::name),
                Ui.spacer(),
                count,
                keys.button());
        HBox tools = Ui.row(
                8,
                Ui.grow(search),
                Ui.button("Import", importing),
                Ui.button("Export", exporting),
                Ui.button("New decision", commands.record, Styles.ACCENT));
        getChildren().addAll(Ui.styled(Ui.column(8, tools, filters), "tools"), table);

        Node loading = Ui.label("Loading…", Ui.MUTED);
        Node none = new EmptyState(
                Feather.GIT_COMMIT,
                "No decisions yet",
                "Agents add them as they work. You can also record your own, or import the project's decision records.",
                Ui.button("Record a decision…", commands.record::run));
        Node noMatch = new EmptyState(
                Feather.SEARCH,
                "No decision matches",
                "The search and the filters hide them all.",
                Ui.button("Show all decisions", () -> list.clearFilters(DecisionQuery.Status.ANY_STATUS)));
        list.changing().subscribe(changing -> {
            if (!changing) {
                int total = context.state().decisions().size();
                int shown = list.rows().size();
                count.setText((shown == total ? "" : Texts.number(shown) + " of ") + Words.count(total, "decision"));
                table.setPlaceholder(!list.isLoaded() ? loading : total == 0 ? none : noMatch);
            }
        });
        setMinWidth(690);
    }

    DecisionList list() {
        return list;
    }

    void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    void focusTable() {
        table.requestFocus();
    }

    private void leaveSearch(KeyEvent press) {
        if (press.getCode() == KeyCode.DOWN || press.getCode() == KeyCode.ENTER) {
            table.getSelectionModel().selectFirst();
            table.scrollTo(0);
        } else if (press.getCode() == KeyCode.ESCAPE) {
            search.clear();
        } else {
            return;
        }
        focusTable();
        press.consume();
    }

    private static List<DecisionQuery.Order> orders() {
        return Stream.of(DecisionQuery.Column.values())
                .flatMap(
                        column -> Stream.of(true, false).map(descending -> new DecisionQuery.Order(column, descending)))
                .toList();
    }

    private static String name(DecisionQuery.Order order) {
        boolean down = order.descending();
        return switch (order.column()) {
            case ADDED -> down ? "Newest first" : "Oldest first";
            case DECISION -> down ? "Z to A" : "A to Z";
            case AGENT -> down ? "Agent, Z to A" : "Agent, A to Z";
            case STATUS -> down ? "Golden last" : "Golden first";
            case OUTCOME -> down ? "Worked last" : "Worked first";
            case CONFIDENCE -> down ? "Most confident" : "Least confident";
            case USES -> down ? "Most used" : "Least used";
        };
    }
}
