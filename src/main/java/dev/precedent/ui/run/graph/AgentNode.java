package dev.precedent.ui.run.graph;

import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.run.AgentStatus;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.Trace;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.run.model.ReadableReply;
import dev.precedent.ui.run.model.Step;
import dev.precedent.ui.state.Tally;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import java.text.NumberFormat;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// One agent in the graph: its state, time, knowledge and success rate, and what it is reading or saying.
final class AgentNode extends StackPane {
    /// Costly to make, and used by the FX thread alone.
    private static final NumberFormat COMPACT =
            NumberFormat.getCompactNumberInstance(Locale.ENGLISH, NumberFormat.Style.SHORT);

    private static final PseudoClass ACTIVE = PseudoClass.getPseudoClass("active");
    private static final PseudoClass IDLE = PseudoClass.getPseudoClass("idle");
    private static final PseudoClass INSPECTED = PseudoClass.getPseudoClass("inspected");

    private final AgentId agent;
    private final String name;
    private final Button button;
    private final Badge status = Badge.plain(Look.of(AgentStatus.SPAWNED));
    private final Label elapsed = Ui.label("", Ui.MUTED, Ui.SMALL);
    private final Label knowledge = Ui.fact(Feather.DATABASE, "");
    private final Label rate = Ui.fact(Feather.THUMBS_UP, "");
    private final FontIcon doingIcon = new FontIcon();
    private final Label doing = Ui.line("", Ui.MUTED, Ui.SMALL, "fact");
    private AgentTrace trace;

    AgentNode(AgentId agent, Runnable inspect) {
        this.agent = agent;
        trace = Trace.EMPTY.of(agent);
        name = agent.equals(Pipeline.EXPERTS) ? "Experts" : Texts.name(agent);
        FontIcon icon = Ui.icon(agent.equals(Pipeline.EXPERTS) ? Feather.USERS : Look.iconOf(agent), "role");
        doing.setGraphic(doingIcon);
        knowledge.setTooltip(Ui.tooltip("Its decisions and patterns"));
        rate.setTooltip(Ui.tooltip(
                agent.isStage() ? "How often its work has turned out right" : "How often its decisions have worked"));
        VBox content = Ui.column(
                3,
                Ui.row(6, icon, Ui.grow(Ui.line(name, Ui.STRONG, "name")), elapsed),
                Ui.row(7, Ui.grow(status), knowledge, rate),
                doing);
        button = Ui.clickable(content, name, inspect);
        button.setId("node-" + agent.value());
        button.setMaxHeight(Double.MAX_VALUE);
        getChildren().add(button);
        getStyleClass().add("agent-node");
        setMinSize(GraphLayout.NODE_WIDTH, GraphLayout.NODE_HEIGHT);
        setMaxSize(GraphLayout.NODE_WIDTH, GraphLayout.NODE_HEIGHT);
    }

    void show(Pipeline pipeline, Tally tally, boolean inspected, Instant now) {
        trace = pipeline.trace().of(agent);
        boolean begun = !trace.events().isEmpty();
        Look look = begun ? Look.of(trace.status()) : new Look(Feather.CIRCLE, pipeline.standing(agent), Tone.NEUTRAL);
        status.show(look);
        look.tone().paint(this);
        pseudoClassStateChanged(IDLE, !begun);
        pseudoClassStateChanged(ACTIVE, begun && trace.status().isActive());
        pseudoClassStateChanged(INSPECTED, begun && inspected);
        button.setFocusTraversable(begun);
        setMouseTransparent(!begun);
        knowledge.setText(COMPACT.format(trace.knowledgeCount()));
        Ui.show(knowledge, trace.last(RunEvent.ContextLoaded.class).isPresent());
        rate.setText(
                tally.judged() < 100
                        ? tally.successes() + " of " + tally.judged()
                        : Texts.percent((double) tally.successes() / tally.judged()));
        Ui.show(rate, begun && tally.judged() > 0);
        showDoing();
        tick(now);
        button.setAccessibleText(Texts.joined(
                name,
                look.word(),
                "knows " + trace.knowledgeCount(),
                Texts.rate(tally.successes(), tally.judged()),
                doing.getText()));
    }

    void onTabbedTo(Runnable action) {
        button.focusVisibleProperty().subscribe((_, focused) -> {
            if (focused) {
                action.run();
            }
        });
    }

    void tick(Instant now) {
        elapsed.setText(trace.events().isEmpty() ? "" : Texts.stopwatch(trace.elapsed(now)));
    }

    private void showDoing() {
        Look look = trace.events().isEmpty() ? new Look(Feather.CIRCLE, purpose(), Tone.NEUTRAL) : doing();
        doing.setText(look.word());
        doing.setGraphic(trace.events().isEmpty() ? null : doingIcon);
        doingIcon.setIconCode(look.icon());
    }

    private Look doing() {
        List<Reading> readings = trace.readings();
        boolean speaking = trace.status().isActive() && trace.events().getLast().event() instanceof RunEvent.Streamed;
        if (speaking) {
            return new Look(
                    Feather.MESSAGE_SQUARE,
                    ReadableReply.tail(trace.exchanges().getLast().text(), 22),
                    Tone.NEUTRAL);
        }
        if (trace.status().isActive() && !readings.isEmpty()) {
            return doc(readings.getLast(), 0);
        }
        Optional<Look> result = trace.last(RunEvent.Edited.class)
                .map(edited ->
                        Step.describe(edited).saying(Diff.parse(edited.diff()).summary()))
                .or(() -> trace.last(RunEvent.Planned.class)
                        .map(plan -> plan.experts().isEmpty()
                                ? Step.describe(plan)
                                : Step.describe(plan)
                                        .saying("Chose "
                                                + Words.count(plan.experts().size(), "expert"))))
                .or(() -> trace.last(RunEvent.FilesFound.class)
                        .map(found -> Step.describe(found)
                                .saying("Picked " + Words.count(found.chosen().size(), "file"))))
                .or(this::checks);
        return result.or(() -> readings.stream()
                        .min(Comparator.comparing(reading -> reading.receipt().builtIn()))
                        .map(reading -> doc(reading, readings.size() - 1)))
                .orElseGet(() -> new Look(Feather.INFO, purpose(), Tone.NEUTRAL));
    }

    private Optional<Look> checks() {
        int attempt = trace.last(RunEvent.Spawned.class)
                .map(RunEvent.Spawned::attempt)
                .orElse(0);
        if (trace.all(RunEvent.GuardBroken.class).stream()
                .anyMatch(broken -> broken.attempt() == attempt && broken.binds())) {
            return Optional.of(new Look(Feather.SHIELD_OFF, "A guard is broken", Tone.NEUTRAL));
        }
        List<RunEvent.Checked> checks = trace.all(RunEvent.Checked.class).stream()
                .filter(checked -> checked.attempt() == attempt)
                .toList();
        long passed =
                checks.stream().filter(checked -> checked.result().passed()).count();
        return checks.isEmpty()
                ? Optional.empty()
                : Optional.of(new Look(
                        Feather.TERMINAL,
                        passed + " of " + Words.count(checks.size(), "check") + " passed",
                        Tone.NEUTRAL));
    }

    private static Look doc(Reading reading, int others) {
        return new Look(
                Feather.BOOK_OPEN,
                Texts.fileName(reading.receipt().path()) + (others == 0 ? "" : " +" + others),
                Tone.NEUTRAL);
    }

    private String purpose() {
        return switch (agent.value()) {
            case "orchestrator" -> "Chooses the experts";
            case "research" -> "Finds the files in play";
            case "implement" -> "Edits a private copy";
            case "verify" -> "Runs guards and checks";
            default -> "Decides from precedent";
        };
    }
}
