package dev.precedent.ui.decisions;

import dev.precedent.engine.api.Rules;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/// The globs of a scope as they are typed, with how many files they admit.
public final class ScopeField extends VBox {
    public ScopeField(WindowContext context, StringProperty globs) {
        super(4);
        TextField field = Ui.styled(Ui.named(new TextField(), "scope", "The files that it holds for"), Ui.MONO);
        field.setPromptText("src/**/*.ts, !*.spec.ts");
        field.textProperty().bindBidirectional(globs);
        Label reach = Ui.text("", Ui.MUTED, Ui.SMALL);
        reach.setId("scope-reach");
        var counter = new Refresher<String>(
                context.calls(),
                () -> {
                    String typed = globs.get();
                    return () -> reach(context.session().rules(), Scope.checked(List.of(typed)));
                },
                reach::setText,
                reach::setText);
        globs.subscribe(_ -> counter.request());
        getChildren().addAll(field, reach);
    }

    static Sheet sheet(WindowContext context, String title, Scope now, Consumer<Scope> save) {
        var globs = new SimpleStringProperty(now.toString());
        Sheet sheet = new Sheet(title, 560, new ScopeField(context, globs)).dismissWith("Cancel");
        sheet.primary(
                "Save the scope",
                () -> context.calls().call(() -> Scope.checked(List.of(globs.get())), scope -> {
                    sheet.close();
                    save.accept(scope);
                }));
        return sheet;
    }

    private static String reach(Rules rules, Scope scope) {
        return scope.isEmpty()
                ? "With no glob, it is given only to tasks that recall it."
                : "It is given to all work on " + Words.count(rules.countFiles(scope), "file") + ", and to no other.";
    }
}
