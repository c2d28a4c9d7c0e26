package dev.precedent.ui.run.review;

import dev.precedent.engine.api.Verdicts;
import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.state.VerdictModel;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import dev.precedent.ui.widget.VerdictControl;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Worked and Failed for a run and for each of its decisions, and what each verdict taught.
final class VerdictsView extends VBox {
    private static final int MOST_MODELS = 32;

    private final Workbench bench;
    private final RunActions actions;

    /// The last ones shown, so that what was learned is still there on coming back to a run. Each holds its controls.
    private final SequencedMap<Subject, VerdictModel> models = new LinkedHashMap<>();

    private Optional<VerdictControl> onTheRun = Optional.empty();

    private record Made(AgentId agent, RunEvent.Decided decided, boolean answered) {}

    VerdictsView(Workbench bench, ShownRun shown, RunActions actions) {
        super(16);
        this.bench = bench;
        this.actions = actions;
        ObservableValue<List<RunId>> judgeable = shown.summary()
                .map(run -> run.filter(each -> each.status().isJudgeable()).map(RunSummary::runId).stream()
                        .toList());
        ObservableValue<List<Made>> made = shown.whole()
                .map(trace -> trace.agents().stream()
                        .flatMap(agent -> agent
                                .last(RunEvent.Decided.class)
                                .map(decided -> new Made(
                                        agent.agentId(),
                                        decided,
                                        agent.last(RunEvent.Answered.class).isPresent()))
                                .stream())
                        .sorted(Comparator.comparing(each -> each.agent().isStage()))
                        .toList());
        getChildren()
                .addAll(
                        Ui.section("How did it turn out?", List.of(Ui.each(judgeable, this::run))),
                        Ui.when(
                                made.map(all -> !all.isEmpty()),
                                Ui.section("Or judge one decision", List.of(Ui.each(made, this::decision)))));
        Ui.when(judgeable.map(runs -> !runs.isEmpty()), this);
        command(Result.SUCCESS, "Shortcut+Shift+W");
        command(Result.FAILURE, "Shortcut+Shift+F");
    }

    private void command(Result result, String keys) {
        Look look = Look.of(result);
        actions.add(
                "Mark the run " + look.word(),
                look.icon(),
                keys,
                run -> run.status().isJudgeable() ? "" : "Only a finished run can be judged.",
                run -> {
                    bench.navigator().open(run);
                    onTheRun.ifPresent(control -> control.give(result));
                });
    }

    private VerdictModel model(Subject subject) {
        VerdictModel model = models.computeIfAbsent(subject, bench::verdictOn);
        models.putLast(subject, model);
        if (models.size() > MOST_MODELS) {
            models.pollFirstEntry();
        }
        return model;
    }

    private Node run(RunId run) {
        VerdictModel model = model(Subject.of(run));
        var control = new VerdictControl(model);
        onTheRun = Optional.of(control);
        Region retry = Ui.button("Retry with this correction", actions.retry());
        var failed = model.outcome()
                .map(outcome -> outcome.filter(given -> given.result() == Result.FAILURE)
                        .isPresent());
        return Ui.column(8, control, Ui.when(failed, retry), learned(model));
    }

    private Node decision(Made made) {
        VerdictModel model = model(Subject.of(made.decided().decisionId()));
        Label chosen = Ui.text(
                made.answered()
                        ? "The answer that it gave"
                        : Words.shorten(made.decided().statement().chosen(), 240));
        VBox card = Ui.column(
                6,
                Ui.fact(Look.iconOf(made.agent()), Texts.name(made.agent())),
                chosen,
                new VerdictControl(model),
                learned(model));
        card.setId("verdict-" + made.agent());
        return Ui.styled(card, Ui.CARD, "decision-verdict");
    }

    private Node learned(VerdictModel model) {
        VBox section = Ui.section("What was learned", List.of(Ui.each(model.learned(), this::move)));
        return Ui.when(model.learned().map(moves -> !moves.isEmpty()), Ui.styled(section, "learned"));
    }

    private Node move(Verdicts.Move move) {
        Decision before = move.before();
        Decision after = move.after();
        double now = after.evidence().confidence();
        Look look = new Look(Feather.PLUS, "New rule", Tone.ACCENT);
        if (before != null) {
            double then = before.evidence().confidence();
            String figures = Texts.percent(then) + " → " + Texts.percent(now);
            look = now == then
                    ? new Look(Feather.MINUS, figures, Tone.NEUTRAL)
                    : now > then
                            ? new Look(Feather.TRENDING_UP, figures, Tone.SUCCESS)
                            : new Look(Feather.TRENDING_DOWN, figures, Tone.DANGER);
        }
        String chosen = Words.shorten(after.statement().chosen(), 120);
        VBox card = Ui.column(
                3,
                Ui.row(8, Ui.grow(Ui.line(Texts.name(after.agent()), Ui.MUTED, Ui.SMALL)), Badge.plain(look)),
                Ui.text(chosen));
        return Ui.clickable(
                card, look.word() + ": " + chosen, () -> bench.navigator().open(after.decisionId()));
    }
}
