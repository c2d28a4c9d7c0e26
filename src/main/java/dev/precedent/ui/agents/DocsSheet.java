package dev.precedent.ui.agents;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.model.Words;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Composer;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.Comparator;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Edits an agent's required docs in `precedent.yaml`.
final class DocsSheet {
    private static final int MOST_LISTED = 40;

    private DocsSheet() {}

    static void show(WindowContext context, AgentsModel model, AgentDefinition agent) {
        context.calls()
                .call(
                        () -> context.session().settings().config().requiredDocs().entrySet().stream()
                                .filter(docs -> docs.getKey()
                                        .value()
                                        .equalsIgnoreCase(agent.id().value()))
                                .flatMap(docs -> docs.getValue().stream())
                                .toList(),
                        listed -> context.dialogs().show(of(context, model, agent, listed)));
    }

    /// Docs with their states, those that need attention first.
    static Node states(List<DocState> docs, int most) {
        VBox rows = Ui.column(5);
        docs.stream()
                .sorted(Comparator.comparing(DocState::state).reversed())
                .limit(most)
                .map(DocsSheet::row)
                .forEach(rows.getChildren()::add);
        if (docs.isEmpty() || docs.size() > most) {
            rows.getChildren()
                    .add(Ui.label(
                            docs.isEmpty() ? "None" : "And " + Words.count(docs.size() - most, "more doc"),
                            Ui.MUTED,
                            Ui.SMALL));
        }
        return rows;
    }

    private static Sheet of(WindowContext context, AgentsModel model, AgentDefinition agent, List<String> listed) {
        var failure = new SimpleStringProperty("");
        VBox field = Ui.section("Files, folders or globs, one to a line (Shift+Enter)");
        Sheet sheet = new Sheet(
                        "Required docs of " + Texts.name(agent.id()),
                        600,
                        Ui.text(
                                "It is sent the passages of these that bear on a task. The list is kept in "
                                        + ProjectConfig.FILE_NAME + ".",
                                Ui.MUTED),
                        field,
                        Notice.of(Tone.DANGER, failure),
                        Ui.section(
                                "What it reads now",
                                states(model.docs(agent.id()).getValue(), MOST_LISTED)))
                .dismissWith("Cancel");
        var text = new SimpleStringProperty(String.join("\n", listed));
        ProjectSettings settings = context.session().settings();
        Button save = sheet.primary("Save", () -> {
            List<String> wanted = text.get().lines().toList();
            context.calls()
                    .run(
                            () -> settings.setRequiredDocs(agent.id(), wanted),
                            () -> {
                                sheet.close();
                                model.update();
                                context.toasts()
                                        .undoable(
                                                "Saved the required docs",
                                                () -> context.calls()
                                                        .run(
                                                                () -> settings.setRequiredDocs(agent.id(), listed),
                                                                model::update));
                            },
                            failure::set);
        });
        Composer paths = Ui.named(new Composer(save::fire), "required-docs", "Required docs");
        paths.setPromptText("docs/design-system.md");
        paths.textProperty().bindBidirectional(text);
        paths.end();
        field.getChildren().add(paths);
        return sheet;
    }

    private static Node row(DocState doc) {
        Look look = switch (doc.state()) {
            case FOUND -> new Look(Feather.CHECK, "Found", Tone.SUCCESS);
            case CHANGED -> new Look(Feather.EDIT_3, "Changed", Tone.WARNING);
            case MISSING -> new Look(Feather.ALERT_CIRCLE, "Missing", Tone.DANGER);
            case UNREADABLE -> new Look(Feather.ALERT_CIRCLE, "Unreadable", Tone.DANGER);
        };
        Label path = Ui.grow(Ui.line(doc.builtIn() ? "Its built-in guide" : doc.path()));
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox row = Ui.row(8, Ui.icon(doc.builtIn() ? Feather.BOOK : Feather.FILE_TEXT), path, Badge.plain(look));
        return doc.detail().isEmpty() ? row : Ui.column(2, row, Ui.text(doc.detail(), Ui.MUTED, Ui.SMALL));
    }
}
