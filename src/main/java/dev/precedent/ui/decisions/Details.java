package dev.precedent.ui.decisions;

import atlantafx.base.theme.Styles;
import dev.precedent.engine.api.Decisions;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.model.Selection;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import dev.precedent.ui.state.VerdictModel;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.LearnedView;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import dev.precedent.ui.widget.VerdictControl;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// The selected decision in full, or what is ticked, under the actions that apply.
final class Details extends VBox {
    private static final int TICKED_SHOWN = 8;

    private final WindowContext context;
    private final DecisionCommands commands;
    private final ObjectProperty<Optional<Decisions.Provenance>> provenance =
            new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty failure = new SimpleStringProperty("");
    private @Nullable VerdictControl verdict;

    Details(WindowContext context, Selection selection, DecisionCommands commands, Curating curating) {
        this.context = context;
        this.commands = commands;
        ObservableValue<Optional<Decision>> shown = selection.decision();
        var reader = new Refresher<Optional<Decisions.Provenance>>(
                context.calls(),
                () -> {
                    Optional<DecisionId> id = shown.getValue().map(Decision::decisionId);
                    failure.set("");
                    return () -> id.map(context.session().decisions()::provenance);
                },
                provenance::set,
                failure::set);
        shown.subscribe(_ -> reader.request());
        context.state().connected().subscribe((_, _) -> reader.request());
        // A decision does not change when it replaces another, but its provenance does.
        context.state().decisions().observe(delta -> {
            boolean replaces = delta.edits().stream()
                    .flatMap(edit -> Stream.concat(edit.before().stream(), edit.after().stream()))
                    .flatMap(other -> Stream.ofNullable(other.curation().supersededBy()))
                    .anyMatch(successor -> selection.current().get().equals(Optional.of(successor)));
            if (replaces) {
                reader.request();
            }
        });
        ObservableValue<Optional<DecisionId>> id = shown.map(decision -> decision.map(Decision::decisionId));
        // The last decision's provenance must not stand under the next one while that is being read.
        ObservableValue<Optional<Decisions.Provenance>> traced = id.flatMap(wanted -> provenance.map(found ->
                found.filter(each -> wanted.equals(Optional.of(each.decision().decisionId())))));
        VBox body = Ui.column(
                16,
                Ui.maybe(shown, this::describe),
                Ui.maybe(id, this::verdict),
                Notice.of(Tone.DANGER, failure, Ui.button("Try again", reader::request)),
                Ui.maybe(traced, found -> ProvenanceView.of(context, found)));
        Node one = Ui.scroll(Ui.named(Ui.styled(body, "panel-body"), "decision", "The selected decision"));
        Node many = ticked(selection);
        Node none = new EmptyState(
                Feather.MOUSE_POINTER,
                "No decision selected",
                "Select one to see its evidence and where it came from.");
        var content = new BorderPane();
        content.centerProperty()
                .bind(selection
                        .ticked()
                        .flatMap(count -> shown.map(
                                decision -> count.intValue() > 0 ? many : decision.isPresent() ? one : none)));
        content.setMinHeight(0);
        ObservableValue<String> working = curating.progress().map(words -> words.isEmpty() ? "" : "Changing " + words);
        getChildren()
                .addAll(
                        Ui.when(selection.targets().map(targets -> !targets.isEmpty()), actions()),
                        Notice.of(Tone.ACCENT, working, Ui.button("Stop", curating::stop)),
                        Ui.grow(content));
    }

    void judge(Result result) {
        if (verdict != null && verdict.getScene() != null) {
            verdict.give(result);
        }
    }

    private Node actions() {
        MenuButton more = Ui.named(Ui.styled(new MenuButton("More"), Styles.FLAT), "more-actions", "More actions");
        Stream.of(
                        commands.scope,
                        commands.supersede,
                        commands.merge,
                        commands.reroute,
                        commands.guard,
                        commands.widen,
                        commands.narrow,
                        commands.demote,
                        commands.restore)
                .forEach(command -> {
                    MenuItem item = Ui.menuItem(command.title(), command::run);
                    item.setGraphic(Ui.icon(command.icon()));
                    item.disableProperty().bind(command.obstacle().map(reason -> !reason.isEmpty()));
                    more.getItems().add(item);
                });
        return Ui.styled(
                Ui.row(
                        6,
                        Ui.button("Edit", commands.edit),
                        either("Promote", commands.promote, "Demote", commands.demote),
                        either("Delete", commands.delete, "Restore", commands.restore),
                        Ui.spacer(),
                        Ui.rigid(more)),
                "actions");
    }

    /// One place for two opposites: the second shows when only it can be done.
    private static Node either(String usualName, Command usual, String oppositeName, Command opposite) {
        ObservableValue<Boolean> reversed = usual.obstacle()
                .flatMap(first -> opposite.obstacle().map(second -> !first.isEmpty() && second.isEmpty()));
        return Ui.row(
                0,
                Ui.when(reversed.map(is -> !is), Ui.button(usualName, usual)),
                Ui.when(reversed, Ui.button(oppositeName, opposite)));
    }

    private Node ticked(Selection selection) {
        Label count = Ui.line("", Ui.TITLE);
        count.textProperty()
                .bind(selection.ticked().map(ticked -> Words.count(ticked.intValue(), "decision") + " selected"));
        Label rest = Ui.text("", Ui.MUTED);
        rest.textProperty()
                .bind(selection
                        .ticked()
                        .map(ticked -> ticked.intValue() > TICKED_SHOWN
                                ? "And " + Texts.number(ticked.intValue() - TICKED_SHOWN) + " more."
                                : ""));
        ObservableValue<List<Decision>> first = selection
                .targets()
                .map(targets -> selection.ticked().get() == 0
                        ? List.of()
                        : targets.stream().limit(TICKED_SHOWN).toList());
        return Ui.scroll(Ui.styled(
                Ui.column(
                        10,
                        Ui.row(8, Ui.grow(count), Ui.button("Clear", selection::untickAll, Styles.FLAT)),
                        Ui.each(first, decision -> Ui.styled(Cards.summary(decision), Ui.CARD)),
                        rest),
                "panel-body"));
    }

    private Node verdict(DecisionId id) {
        VerdictModel model = context.verdictOn(Subject.of(id));
        verdict = new VerdictControl(model);
        return Ui.section("How did it turn out?", verdict, new LearnedView(model, context.navigator()::open));
    }

    private Node describe(Decision decision) {
        HBox badges = Ui.row(6, new Badge(Cards.standing(decision)));
        if (decision.placement().allProjects()) {
            badges.getChildren().add(new Badge(new Look(Feather.GLOBE, "All projects", Tone.NEUTRAL)));
        }
        Button agent = Ui.link(
                Texts.name(decision.agent()),
                Look.iconOf(decision.agent()),
                () -> context.navigator().open(new Place.OfAgent(decision.agent())));
        agent.setMinWidth(0);
        badges.getChildren().addAll(Ui.spacer(), agent);
        VBox all = Ui.column(14, Ui.column(8, badges, Cards.statement(decision.statement())));
        List<Node> parts = all.getChildren();
        if (decision.evidence().avoidBecause() != null) {
            parts.add(new Notice(
                    Tone.DANGER,
                    "Agents are told to avoid this: " + decision.evidence().avoidBecause()));
        }
        Optional.ofNullable(decision.curation().supersededBy())
                .flatMap(context.state().decisions()::find)
                .ifPresent(successor ->
                        parts.add(Ui.section("Superseded by", Cards.link(successor, context.navigator()::open))));
        parts.add(Ui.section(
                "Scope", Cards.entry(Feather.TARGET, Cards.scope(decision.scope()), "Change", commands.scope::run)));
        parts.add(Ui.section(
                "Code that breaks it",
                decision.samples().bad().stream().map(Ui::code).toList()));
        parts.add(Ui.section(
                "Code that keeps it",
                decision.samples().good().stream().map(Ui::code).toList()));
        parts.add(Ui.styled(Cards.evidence(decision.evidence()), Ui.CARD));
        Guard guard = decision.curation().guard();
        if (guard != null) {
            parts.add(Ui.section(
                    (decision.golden() ? "Guard, binding: " : "Guard, on trial: ")
                            + (decision.evidence().catches() == 1
                                    ? "1 catch"
                                    : decision.evidence().catches() + " catches"),
                    Ui.clickable(Cards.guard(guard), "Edit the guard", commands.guard::run)));
        } else if (decision.isInForce()) {
            parts.add(Ui.button("Add a guard…", Feather.SHIELD, commands.guard::run));
        }
        Example example = decision.evidence().example();
        if (example != null) {
            parts.add(Ui.section(
                    "Its example, from " + Words.shorten(Texts.fileName(example.path()), 28),
                    Ui.code(example.after().stripIndent())));
        }
        return all;
    }
}
