package dev.precedent.ui.decisions;

import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.model.DecisionForm;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Picker;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/// Writing a new decision, and editing one.
public final class DecisionSheet {
    private static final double WIDTH = 600;

    private DecisionSheet() {}

    public static void edit(WindowContext context, Decision decision) {
        var form = new DecisionForm(context, decision.statement());
        show(
                context,
                form,
                "Edit the decision",
                "Save",
                close -> form.edit(decision.decisionId(), close),
                Ui.maybe(
                        form.theirs(),
                        theirs -> Ui.section("Their version", Ui.styled(Cards.statement(theirs), Ui.CARD))));
    }

    static void record(
            WindowContext context,
            String title,
            String question,
            Supplier<List<Optional<AgentId>>> agents,
            Consumer<Decision> then) {
        var form = new DecisionForm(context, new Statement(question, "", ""));
        var golden = new CheckBox("Golden: it ranks first, and is passed on word for word");
        golden.setId("golden");
        golden.selectedProperty().bindBidirectional(form.golden());
        var agent = new Picker<>(
                "agent",
                "Agent",
                form.agent(),
                agents,
                chosen -> chosen.map(Texts::name).orElse("Let the router choose"));
        show(
                context,
                form,
                title,
                "Record",
                close -> form.record(decision -> {
                    close.run();
                    then.accept(decision);
                }),
                Ui.column(
                        14,
                        Ui.section("Files (optional)", new ScopeField(context, form.scope())),
                        Ui.section("Agent", agent),
                        golden));
    }

    private static void show(
            WindowContext context, DecisionForm form, String title, String verb, Consumer<Runnable> save, Node more) {
        VBox fields = Ui.column(14);
        Sheet sheet =
                new Sheet(title, WIDTH, Notice.of(Tone.DANGER, form.failure()), fields, more).dismissWith("Cancel");
        Button primary = sheet.primary(verb, () -> save.accept(sheet::close));
        form.saving().subscribe(saving -> primary.setText(saving ? "Saving…" : verb));
        fields.getChildren()
                .addAll(
                        field(
                                "question",
                                "Question (optional)",
                                "How should buttons be rounded?",
                                form.question(),
                                primary),
                        field(
                                "chosen",
                                "What was chosen",
                                "Use the shared radius, never a number",
                                form.chosen(),
                                primary),
                        field("reasoning", "Why (optional)", "", form.reasoning(), primary));
        context.dialogs().show(sheet);
    }

    private static Node field(String id, String name, String example, StringProperty text, Button save) {
        Composer field = Ui.named(new Composer(save::fire), id, name);
        field.setPromptText(example);
        field.textProperty().bindBidirectional(text);
        field.end();
        return Ui.section(name, field);
    }
}
