package dev.precedent.ui.decisions;

import static java.util.Objects.requireNonNull;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Result;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.DecisionList;
import dev.precedent.ui.decisions.model.DecisionQuery;
import dev.precedent.ui.decisions.model.Happening;
import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.transfer.TransferCommands;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Panes;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Splits;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// The table of decisions, beside the live feed, the selected decision or a trial of recall.
public final class DecisionsPage implements Page {
    private enum Beside {
        FEED,
        DETAILS,
        RECALL
    }

    private final WindowContext context;
    private final Selection selection;
    private final Curating curating;
    private final DecisionCommands commands;
    private final TransferCommands transfers;
    private final DecisionPanel panel;
    private final ObjectProperty<Beside> beside = new SimpleObjectProperty<>(Beside.FEED);
    private @Nullable Browser browser;
    private @Nullable RecallView recall;

    public DecisionsPage(WindowContext context, DecisionPanel panel, TransferCommands transfers) {
        this.context = context;
        this.panel = panel;
        this.transfers = transfers;
        selection = panel.selection;
        curating = panel.curating;
        commands = panel.commands;
        context.commands()
                .add(Command.of("Search decisions", Feather.SEARCH, this::search)
                        .on("Shortcut+F"));
        context.commands().add(Command.of("Try recall for a task", Feather.CROSSHAIR, this::tryRecall));
        selection.current().subscribe((_, _) -> beside.set(Beside.DETAILS));
        selection.ticked().subscribe((_, _) -> beside.set(Beside.DETAILS));
    }

    @Override
    public String title() {
        return "Decisions";
    }

    @Override
    public Ikon icon() {
        return Feather.GIT_COMMIT;
    }

    @Override
    public Node view() {
        var details = new Details(context, selection, commands, curating);
        Keys keys = keys(details);
        browser = new Browser(context, selection, commands, transfers.importing(), transfers.exporting(), keys);
        recall = new RecallView(context);
        Map<Beside, Node> panes = Map.of(Beside.FEED, feed(), Beside.DETAILS, details, Beside.RECALL, recall);
        var tabs = new Segments<>(beside, List.of(Beside.values()), Texts::title);
        tabs.button(Beside.RECALL).addEventHandler(ActionEvent.ACTION, _ -> tryRecall());
        Region side = Panes.switching(Ui.row(0, tabs), beside.map(panes::get));
        side.setMinWidth(360);
        Node page = Splits.of(
                context.preferences(),
                "decisions.panes",
                Orientation.HORIZONTAL,
                List.of(browser, Ui.styled(side, "side")),
                0.72);
        keys.serve(page);
        return page;
    }

    @Override
    public void showing(boolean now) {
        panel.showing(now);
        if (now) {
            FxThread.run(this::takeFocus);
        }
    }

    @Override
    public boolean holds(Place place) {
        return place instanceof Place.OfDecision
                || place instanceof Place.DecisionsOf
                || place instanceof Place.AllDecisions;
    }

    @Override
    public boolean displays(Place place) {
        return place instanceof Place.OfDecision(DecisionId id)
                && selection.current().get().equals(Optional.of(id));
    }

    @Override
    public void open(Place place) {
        DecisionList list = requireNonNull(browser).list();
        selection.untickAll();
        if (place instanceof Place.OfDecision(DecisionId id)) {
            context.state().decisions().find(id).ifPresent(list::reveal);
            selection.current().set(Optional.of(id));
            beside.set(Beside.DETAILS);
        } else if (place instanceof Place.DecisionsOf(AgentId agent)) {
            list.clearFilters(DecisionQuery.Status.CURRENT);
            list.agent().set(Optional.of(agent));
        }
    }

    private void takeFocus() {
        if (!context.dialogs().isOpen()) {
            requireNonNull(browser).focusTable();
        }
    }

    private void search() {
        context.navigator().show(this);
        FxThread.run(requireNonNull(browser)::focusSearch);
    }

    private void tryRecall() {
        context.navigator().show(this);
        beside.set(Beside.RECALL);
        FxThread.run(requireNonNull(recall)::focus);
    }

    private Node feed() {
        Rows<Happening> rows = Ui.named(
                new Rows<Happening>(
                        () -> new HappeningRow()::show,
                        entry -> entry.what() + ": "
                                + entry.decision().statement().chosen()),
                "happenings",
                "Live feed of decisions");
        rows.setPlaceholder(new EmptyState(
                Feather.RSS,
                "Nothing has happened yet",
                "New and changed decisions appear here, wherever they come from."));
        rows.onChosen(entry -> context.navigator().open(entry.decision().decisionId()));
        Ui.whileShown(rows, Happening.feed(context.state().decisions())).subscribe(rows::update);
        return rows;
    }

    /// No letter deletes, demotes or widens: words that were meant for a field land here too.
    private Keys keys(Details details) {
        return panel.serve(new Keys(context.dialogs(), "Keys for decisions"))
                .describe("Up", "Move")
                .describe("Down", "Move")
                .describe("Space", "Tick; with Shift, a range")
                .describe(KeyCombination.valueOf("Shortcut+A").getDisplayText(), "Tick all in the list")
                .on(KeyCode.ESCAPE, "Untick all", selection::untickAll)
                .on("/", "Search", this::search)
                .on("N", "Record a new decision", commands.record::run)
                .describe("Enter", "Edit")
                .on("S", "Supersede", commands.firstOf(commands.supersede))
                .on("M", "Merge", commands.firstOf(commands.merge))
                .on("R", "Re-route", commands.firstOf(commands.reroute))
                .on("W", "It worked", () -> details.judge(Result.SUCCESS))
                .on("F", "It failed", () -> details.judge(Result.FAILURE));
    }
}
