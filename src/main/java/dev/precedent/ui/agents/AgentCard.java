package dev.precedent.ui.agents;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// One agent: its figures, its rate over time, its patterns and its required docs.
final class AgentCard extends VBox {
    private static final int PATTERNS_SHOWN = 2;
    private static final int DOCS_SHOWN = 4;

    private final WindowContext context;
    private final AgentId id;

    AgentCard(WindowContext context, AgentsModel model, AgentDefinition agent) {
        super(12);
        this.context = context;
        id = agent.id();
        String name = Texts.name(id);
        Ui.named(Ui.styled(this, Ui.CARD, "roomy", "agent-card"), "agent-" + id, name);
        setMinWidth(0);
        Node emblem = (id.isStage() ? Tone.NEUTRAL : Tone.ACCENT).paint(Ui.emblem(Look.iconOf(id)));
        Button browse = Ui.iconButton(
                Feather.LIST,
                "Show the decisions of " + name,
                () -> context.navigator().open(new Place.DecisionsOf(id)));
        Button edit = Ui.link("Edit", () -> DocsSheet.show(context, model, agent));
        ObservableValue<AgentsModel.Figures> figures = Ui.whileShown(this, model.figures(id));
        getChildren()
                .addAll(
                        Ui.row(
                                10,
                                emblem,
                                Ui.grow(Ui.column(
                                        1,
                                        Ui.line(name, Ui.TITLE),
                                        Ui.text(
                                                Words.shorten(agent.description(), 120),
                                                Ui.MUTED,
                                                Ui.SMALL,
                                                "description"))),
                                browse),
                        Ui.one(figures, AgentCard::numbers),
                        Ui.maybe(
                                figures.map(each -> Optional.of(each.trend()).filter(trend -> trend.judged() > 1)),
                                AgentCard::chart),
                        Ui.maybe(
                                figures.map(each -> Optional.of(each.patterns()).filter(all -> !all.isEmpty())),
                                this::patterns),
                        Ui.column(
                                4,
                                Ui.row(
                                        8,
                                        Ui.label("Required docs", Ui.HEADING),
                                        Ui.spacer(),
                                        Ui.named(edit, "edit-docs-" + id, "Edit the required docs of " + name)),
                                Ui.one(
                                        Ui.whileShown(this, model.docs(id)),
                                        docs -> DocsSheet.states(docs, DOCS_SHOWN))));
    }

    private static Node numbers(AgentsModel.Figures figures) {
        Trend trend = figures.trend();
        HBox row = new HBox(
                8,
                figure(Texts.number(figures.decisions()), figures.decisions() == 1 ? "decision" : "decisions"),
                figure(Texts.number(figures.golden()), "golden"),
                figure(
                        Texts.number(figures.patterns().size()),
                        figures.patterns().size() == 1 ? "pattern" : "patterns"),
                figure(figures.decisions() == 0 ? "–" : Texts.percent(figures.confidence()), "avg. confidence"));
        return Ui.column(
                10,
                row,
                Ui.row(
                        8,
                        Ui.label("Success rate", Ui.HEADING),
                        Ui.spacer(),
                        Meter.rate(trend.successes(), trend.judged())));
    }

    private static Node figure(String value, String name) {
        return Ui.grow(Ui.column(0, Ui.label(value, Ui.STRONG, "figure"), Ui.label(name, Ui.MUTED, Ui.SMALL)));
    }

    private static Node chart(Trend trend) {
        TrendChart chart = Ui.styled(new TrendChart("verdict", 72, 100), "small");
        chart.getXAxis().setTickLabelsVisible(false);
        chart.show(trend);
        Label from = Ui.label(Texts.when(trend.points().getFirst().at()), Ui.MUTED, Ui.SMALL);
        Label to = Ui.label(Texts.when(trend.points().getLast().at()), Ui.MUTED, Ui.SMALL);
        return Ui.column(0, chart, Ui.styled(Ui.row(0, from, Ui.spacer(), to), "trend-span"));
    }

    private Node patterns(List<LearnedPattern> patterns) {
        VBox section = Ui.section(
                "Patterns",
                patterns.stream().limit(PATTERNS_SHOWN).map(Cards::pattern).toList());
        if (patterns.size() > PATTERNS_SHOWN) {
            section.getChildren().add(Ui.link("Show all " + Words.count(patterns.size(), "pattern"), () -> {
                Rows<LearnedPattern> rows = new Rows<>(Cards::pattern, LearnedPattern::name);
                rows.update(patterns);
                rows.setPrefHeight(460);
                context.dialogs().show(new Sheet("Patterns of " + Texts.name(id), 640, rows));
            }));
        }
        return section;
    }
}
