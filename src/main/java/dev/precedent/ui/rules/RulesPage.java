package dev.precedent.ui.rules;

import atlantafx.base.theme.Styles;
import dev.precedent.engine.api.Reviews;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.Words;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.DecisionPanel;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Splits;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// The list of rules with its filters, beside the selected one.
public final class RulesPage implements Page {
    private static final int PATHS_OFFERED = 6;

    private final WindowContext context;
    private final DecisionPanel panel;
    private final RuleList list;
    private final Command write;
    private final Rows<RuleRow> rows = Ui.named(new Rows<>(RuleRow::draw, RuleRow::speak), "rules", "Rules");

    private boolean updating;

    public RulesPage(WindowContext context, DecisionPanel panel) {
        this.context = context;
        this.panel = panel;
        list = new RuleList(context);
        write = context.commands()
                .add(Command.of(
                                "Write a rule…",
                                Feather.PLUS,
                                () -> context.dialogs().show(RuleSheet.of(context, rule -> {
                                    context.navigator().show(this);
                                    panel.selection().current().set(Optional.of(rule.decisionId()));
                                })))
                        .on("Shortcut+T"));
    }

    @Override
    public String title() {
        return "Rules";
    }

    @Override
    public Ikon icon() {
        return Feather.SHIELD;
    }

    @Override
    public Node view() {
        TextField search = field("rule-search", "Search the rules", list.search);
        TextField path = Ui.styled(field("rule-path", "Pick a file or a folder", list.path), Ui.MONO);
        Keys keys = panel.serve(new Keys(context.dialogs(), "Keys for rules")
                .on("N", "Write a rule", write::run)
                .on("/", "Search", search::requestFocus)
                .on("F", "Pick a file", path::requestFocus));
        rows.setPlaceholder(new EmptyState(
                Feather.SHIELD,
                "No rules here",
                "Comment on a line of a run's change, write a rule, or import your AGENTS.md."));
        list.rows.subscribe(this::show);
        rows.getSelectionModel().selectedItemProperty().subscribe((_, row) -> {
            if (row != null && !updating) {
                panel.selection().current().set(Optional.of(row.rule().decisionId()));
            }
        });
        Node source = new Picker<>(
                "rule-source", "Source", list.source, list::sources, chosen -> chosen.orElse("Any source"));
        Node force = new Picker<>(
                "rule-force",
                "Standing",
                list.force,
                () -> Stream.concat(
                                Stream.of(Optional.<RuleRow.Force>empty()),
                                Stream.of(RuleRow.Force.values()).map(Optional::of))
                        .toList(),
                chosen -> chosen.map(Texts::title).orElse("Any standing"));
        Label count = Ui.line("", Ui.MUTED, Ui.SMALL);
        count.textProperty()
                .bind(list.rows.map(
                        all -> Words.count(all.stream().filter(RuleRow::applies).count(), "rule")));
        ObservableValue<String> offered = list.rows
                .flatMap(_ -> context.state()
                        .reviews()
                        .revision()
                        .map(_ -> list.offers().size()))
                .map(open -> open == 0
                        ? ""
                        : "Waiting for your word: %s in this list.".formatted(Words.count(open, "offered rule")));
        VBox left = new VBox(
                Ui.styled(
                        Ui.column(
                                8,
                                Ui.row(
                                        8,
                                        Ui.grow(search),
                                        Ui.grow(path),
                                        Ui.button("Write a rule", write, Styles.ACCENT)),
                                paths(path),
                                Ui.row(8, source, force, Ui.spacer(), count, keys.button()),
                                Notice.of(Tone.DANGER, list.failure),
                                Notice.of(Tone.ACCENT, offered, Ui.button("Accept all", this::acceptAll))),
                        "actions"),
                rows);
        left.setMinWidth(520);
        var side = new StackPane(panel.details());
        side.setMinWidth(360);
        Node page = Splits.of(
                context.preferences(),
                "rules.panes",
                Orientation.HORIZONTAL,
                List.of(left, Ui.styled(side, "side")),
                0.68);
        keys.serve(page);
        return page;
    }

    @Override
    public void showing(boolean now) {
        panel.showing(now);
        list.showing.set(now);
        if (now) {
            panel.selection().untickAll();
            FxThread.run(() -> {
                if (!context.dialogs().isOpen()) {
                    rows.requestFocus();
                }
            });
        }
    }

    private void show(List<RuleRow> all) {
        updating = true;
        rows.update(all);
        rows.getSelectionModel().clearSelection();
        Optional<DecisionId> current = panel.selection().current().get();
        IntStream.range(0, all.size())
                .filter(at -> current.equals(Optional.of(all.get(at).rule().decisionId())))
                .findFirst()
                .ifPresent(at -> rows.getSelectionModel().select(at));
        updating = false;
    }

    /// The files that a path which is not whole yet could be.
    private Node paths(TextField field) {
        FlowPane offers = Ui.named(new FlowPane(6, 2), "rule-paths", "Matching files");
        var finder = new Refresher<List<String>>(
                context.calls(),
                () -> {
                    String typed = list.path.get().strip();
                    return () -> typed.isEmpty()
                            ? List.of()
                            : Optional.of(context.session().runs().filesLike(typed, PATHS_OFFERED))
                                    .filter(found -> !found.contains(typed))
                                    .orElse(List.of());
                },
                found -> {
                    offers.getChildren()
                            .setAll(found.stream()
                                    .map(path -> Ui.link(path, Feather.FILE_TEXT, () -> field.setText(path)))
                                    .toList());
                    Ui.show(offers, !found.isEmpty());
                },
                _ -> {});
        list.path.subscribe(_ -> finder.request());
        return offers;
    }

    private void acceptAll() {
        List<ReviewId> items = list.offers();
        Reviews reviews = context.session().reviews();
        context.calls()
                .run(
                        () -> reviews.accept(items),
                        () -> context.toasts()
                                .undoable(
                                        "Accepted " + Words.count(items.size(), "rule"),
                                        () -> context.calls().run(() -> items.forEach(reviews::reopen))));
    }

    private static TextField field(String id, String name, StringProperty text) {
        TextField field = Ui.named(new TextField(), id, name);
        field.setPromptText(name);
        field.textProperty().bindBidirectional(text);
        return field;
    }
}
