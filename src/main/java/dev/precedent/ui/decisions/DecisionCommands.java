package dev.precedent.ui.decisions;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// All that can be done to the selected decisions, for the buttons, the keys and the palette alike.
final class DecisionCommands {
    final Command record;
    final Command edit;
    final Command promote;
    final Command demote;
    final Command delete;
    final Command restore;
    final Command supersede;
    final Command merge;
    final Command reroute;
    final Command scope;
    final Command widen;
    final Command narrow;
    final Command guard;

    private final WindowContext context;
    private final Selection selection;
    private final Curating curating;
    private final ObservableValue<Boolean> showing;
    private List<AgentId> agents = List.of();

    DecisionCommands(WindowContext context, Selection selection, Curating curating, ObservableValue<Boolean> showing) {
        this.context = context;
        this.selection = selection;
        this.curating = curating;
        this.showing = showing;
        String notCurrent = "Restore it first: it is retired or superseded.";
        record = context.commands()
                .add(Command.of("Record a decision…", Feather.PLUS, this::record)
                        .on("Shortcut+D"));
        edit = single(
                "Edit the decision…", Feather.EDIT_2, _ -> true, "", decision -> DecisionSheet.edit(context, decision));
        promote = bulk(
                "Promote to golden",
                Feather.STAR,
                each -> each.isCurrent() && !each.golden(),
                "Only a current decision that is not golden can be promoted.",
                by(curating::promote));
        demote = bulk(
                "Demote from golden",
                Feather.ARROW_DOWN_CIRCLE,
                Decision::golden,
                "It is not golden.",
                by(curating::demote));
        delete = bulk(
                "Delete the decision",
                Feather.TRASH_2,
                each -> each.status() != DecisionStatus.RETIRED,
                "It is retired already.",
                by(curating::delete));
        restore = bulk(
                "Restore the decision",
                Feather.ROTATE_CCW,
                each -> !each.isCurrent(),
                "It is neither retired nor superseded.",
                by(curating::restore));
        supersede = bulk("Supersede…", Feather.CORNER_DOWN_RIGHT, Decision::isCurrent, notCurrent, this::supersede);
        merge = bulk("Merge…", Feather.GIT_MERGE, Decision::isCurrent, notCurrent, this::merge);
        reroute = bulk("Re-route to another agent…", Feather.SHUFFLE, _ -> true, "", this::reroute);
        scope = bulk("Change the scope…", Feather.TARGET, Decision::isCurrent, notCurrent, this::scope);
        widen = bulk(
                "Widen to all projects",
                Feather.GLOBE,
                each -> !each.placement().allProjects(),
                "It shows in all projects already.",
                by(ids -> curating.widen(ids, true)));
        narrow = bulk(
                "Narrow to its own project",
                Feather.FOLDER,
                each -> each.placement().allProjects(),
                "It shows in its own project only.",
                by(ids -> curating.widen(ids, false)));
        context.commands()
                .add(Command.of(
                        "Check my uncommitted change",
                        Feather.SHIELD,
                        () -> context.dialogs().show(CheckSheet.of(context, curating))));
        guard = single(
                "Edit the guard…",
                Feather.SHIELD,
                Decision::isCurrent,
                notCurrent,
                decision -> context.dialogs().show(GuardSheet.of(context, curating, decision)));
    }

    /// Agents are files, which can change at any time. Broken ones are reported by the window's banner.
    void readAgents() {
        context.calls()
                .call(
                        () -> context.session().settings().roster().agents().stream()
                                .map(AgentDefinition::id)
                                .toList(),
                        found -> agents = found,
                        _ -> {});
    }

    /// No agent in particular, and then each one.
    List<Optional<AgentId>> agentChoices() {
        return Stream.concat(
                        Stream.of(Optional.<AgentId>empty()), agents.stream().map(Optional::of))
                .toList();
    }

    /// Runs the first of the commands that can be run, or says why none can.
    Runnable firstOf(Command... commands) {
        return () -> Stream.of(commands)
                .filter(Command::available)
                .findFirst()
                .ifPresentOrElse(
                        Command::run,
                        () -> context.toasts().tell(commands[0].obstacle().getValue()));
    }

    private void record() {
        readAgents();
        DecisionSheet.record(context, "Record a decision", "", this::agentChoices, decision -> {
            context.toasts().done("Recorded for " + Texts.name(decision.agent()));
            context.navigator().open(decision.decisionId());
        });
    }

    private void supersede(List<Decision> old) {
        Consumer<DecisionId> replace = successor -> curating.supersede(ids(old), successor);
        Button write = Ui.button("Write a new decision…", () -> {
            context.dialogs().closeAll();
            DecisionSheet.record(
                    context,
                    "Record the successor",
                    old.getFirst().statement().question(),
                    this::agentChoices,
                    successor -> {
                        replace.accept(successor.decisionId());
                        context.navigator().open(successor.decisionId());
                    });
        });
        context.dialogs()
                .show(WinnerSheet.of(
                        context,
                        "Supersede " + named(old),
                        "Choose the successor. Only it is offered from now on, and it takes over the golden mark and the guard.",
                        "Supersede",
                        old,
                        replace,
                        write));
    }

    private void merge(List<Decision> twins) {
        context.dialogs()
                .show(WinnerSheet.of(
                        context,
                        "Merge " + named(twins),
                        "Choose the decision to keep. It takes over the evidence, the golden mark and the guard.",
                        "Merge",
                        twins,
                        kept -> curating.merge(ids(twins), kept)));
    }

    private void scope(List<Decision> rules) {
        context.dialogs()
                .show(ScopeField.sheet(
                        context,
                        "Scope of " + named(rules),
                        rules.getFirst().scope(),
                        typed -> curating.scope(ids(rules), typed)));
    }

    private void reroute(List<Decision> moved) {
        VBox choices = Ui.column(6);
        var sheet = new Sheet(
                "Re-route " + named(moved), 440, Ui.text("The router learns from your choice.", Ui.MUTED), choices);
        for (AgentId agent : agents) {
            boolean theirs =
                    moved.stream().allMatch(decision -> decision.agent().equals(agent));
            choices.getChildren()
                    .add(Cards.entry(Look.iconOf(agent), Texts.name(agent), theirs ? "Has it now" : "", () -> {
                        sheet.close();
                        curating.reroute(ids(moved), agent);
                    }));
        }
        context.dialogs().show(sheet);
    }

    private Command single(String title, Ikon icon, Predicate<Decision> fits, String unfit, Consumer<Decision> action) {
        return add(
                title,
                icon,
                targets -> targets.size() > 1
                        ? "This works on one decision at a time."
                        : fits.test(targets.getFirst()) ? "" : unfit,
                targets -> action.accept(targets.getFirst()));
    }

    /// Of many decisions, it acts on those that it fits.
    private Command bulk(
            String title, Ikon icon, Predicate<Decision> fits, String unfit, Consumer<List<Decision>> action) {
        return add(
                title,
                icon,
                targets -> targets.stream().anyMatch(fits) ? "" : unfit,
                targets -> action.accept(targets.stream().filter(fits).toList()));
    }

    private Command add(
            String title, Ikon icon, Function<List<Decision>, String> obstacle, Consumer<List<Decision>> action) {
        ObservableValue<List<Decision>> targets = selection.targets();
        StringBinding reason = Bindings.createStringBinding(
                () -> !showing.getValue() || targets.getValue().isEmpty()
                        ? "Select a decision on the Rules or the Decisions page first."
                        : obstacle.apply(targets.getValue()),
                showing,
                targets);
        return context.commands()
                .add(Command.of(title, icon, () -> action.accept(targets.getValue()))
                        .unless(reason));
    }

    private static Consumer<List<Decision>> by(Consumer<List<DecisionId>> action) {
        return decisions -> action.accept(ids(decisions));
    }

    private static List<DecisionId> ids(List<Decision> decisions) {
        return decisions.stream().map(Decision::decisionId).toList();
    }

    private static String named(List<Decision> decisions) {
        return decisions.size() == 1
                ? "“" + Words.shorten(decisions.getFirst().statement().chosen(), 80) + "”"
                : Words.count(decisions.size(), "decision");
    }
}
