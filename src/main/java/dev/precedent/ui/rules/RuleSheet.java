package dev.precedent.ui.rules;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.decisions.GuardPreview;
import dev.precedent.ui.decisions.ScopeField;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/// Writes a rule from scratch, with the guard that its examples give it.
final class RuleSheet {
    private final StringProperty words = new SimpleStringProperty("");
    private final StringProperty globs = new SimpleStringProperty("");
    private final StringProperty bad = new SimpleStringProperty("");
    private final StringProperty good = new SimpleStringProperty("");
    private final CheckBox golden = new CheckBox("Golden: it always ranks first, and its guard binds");

    private RuleSheet() {}

    static Sheet of(WindowContext context, Consumer<Decision> taught) {
        return new RuleSheet().sheet(context, taught);
    }

    private Sheet sheet(WindowContext context, Consumer<Decision> taught) {
        var failure = new SimpleStringProperty("");
        VBox body = Ui.column(12);
        Sheet sheet = new Sheet("Write a rule", 640, Notice.of(Tone.DANGER, failure), body).dismissWith("Cancel");
        Button save = sheet.primary("Teach it", () -> {
            Supplier<Decisions.NewDecision> rule = typed();
            context.calls()
                    .call(
                            () -> context.session().decisions().record(rule.get()),
                            recorded -> {
                                sheet.close();
                                taught.accept(recorded);
                            },
                            failure::set);
        });
        body.getChildren()
                .addAll(
                        field("rule-words", "The rule", "Log through the logger", words, new Composer(save::fire)),
                        Ui.section("It holds for", new ScopeField(context, globs)),
                        Ui.styled(
                                field(
                                        "rule-bad",
                                        "Code that breaks it (optional)",
                                        "console.log(total)",
                                        bad,
                                        new Composer()),
                                "code-field"),
                        Ui.styled(
                                field(
                                        "rule-good",
                                        "Code that keeps it (optional)",
                                        "log.info(total)",
                                        good,
                                        new Composer()),
                                "code-field"),
                        Ui.section(
                                "Its guard",
                                new GuardPreview(context, this::typed, List.of(), List.of(words, globs, bad, good))),
                        golden);
        return sheet;
    }

    private Supplier<Decisions.NewDecision> typed() {
        String text = words.get();
        boolean binds = golden.isSelected();
        List<String> scope = List.of(globs.get());
        var samples = new Samples(List.of(bad.get()), List.of(good.get()));
        return () -> Decisions.NewDecision.rule(
                text, binds, Scope.checked(scope), Samples.checked(samples.bad(), samples.good()));
    }

    private static Node field(String id, String name, String example, StringProperty text, Composer field) {
        Ui.named(field, id, name).setPromptText(example);
        text.bind(field.textProperty());
        return Ui.section(name, field);
    }
}
