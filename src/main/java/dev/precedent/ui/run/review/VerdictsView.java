package dev.precedent.ui.run.review;

import dev.precedent.model.AgentId;
import dev.precedent.model.RunId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.model.RunActions;
import dev.precedent.ui.run.model.ShownRun;
import dev.precedent.ui.state.VerdictModel;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.LearnedView;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import dev.precedent.ui.widget.VerdictControl;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/// Worked and Failed for a run and for each of its decisions, and what each verdict taught.
final class VerdictsView extends VBox {
    private static final int MOST_MODELS = 32;

    private final WindowContext context;
    private final RunActions actions;

    /// The last ones shown, so that what was learned is still there on coming back to a run.
    private final SequencedMap<Subject, VerdictModel> models = new LinkedHashMap<>();

    private Optional<VerdictControl> onTheRun = Optional.empty();

    private record Made(AgentId agent, RunEvent.Decided decided) {}

    VerdictsView(WindowContext context, ShownRun shown, RunActions actions) {
        super(16);
        this.context = context;
        this.actions = actions;
        ObservableValue<Optional<RunId>> judgeable = shown.summary()
                .map(run -> run.filter(each -> each.status().isJudgeable()).map(RunSummary::runId));
        ObservableValue<List<Made>> made = shown.whole()
                .map(trace -> trace.agents().stream()
                        .flatMap(agent -> agent.decision().map(decided -> new Made(agent.agentId(), decided)).stream())
                        .toList());
        getChildren()
                .addAll(
                        Ui.section("How did it turn out?", Ui.maybe(judgeable, this::run)),
                        Ui.when(
                                made.map(all -> !all.isEmpty()),
                                Ui.section("Or judge one decision", Ui.each(made, this::decision))));
        Ui.when(judgeable.map(Optional::isPresent), this);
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
                    context.navigator().open(run);
                    onTheRun.ifPresent(control -> control.give(result));
                });
    }

    private VerdictModel model(Subject subject) {
        VerdictModel model = models.computeIfAbsent(subject, context::verdictOn);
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
        return Ui.column(8, control, retry(control, model), learned(model));
    }

    private Node decision(Made made) {
        VerdictModel model = model(Subject.of(made.decided().decisionId()));
        Label chosen = Ui.text(Words.shorten(made.decided().statement().chosen(), 240));
        var control = new VerdictControl(model);
        VBox card = Ui.column(6, Cards.agent(made.agent()), chosen, control, retry(control, model), learned(model));
        card.setId("verdict-" + made.agent());
        return Ui.styled(card, Ui.CARD, "decision-verdict");
    }

    private Node learned(VerdictModel model) {
        return new LearnedView(model, context.navigator()::open);
    }

    private Node retry(Node beside, VerdictModel model) {
        return Ui.when(
                Ui.whileShown(beside, model.outcome())
                        .map(outcome -> outcome.filter(given -> given.result() == Result.FAILURE)
                                .isPresent()),
                Ui.button("Retry with this correction", actions.retry()));
    }
}
