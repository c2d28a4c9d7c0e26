package dev.precedent.ui.editors;

import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.shape.McpSettings;
import dev.precedent.model.Words;
import dev.precedent.model.turn.Editor;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// Each client's hooks: whether they are installed, whether it has really called, and what last went wrong.
final class HooksCard {
    private static final Duration REFRESH = Duration.seconds(3);

    private final WindowContext context;
    private final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    private final Refresher<List<Row>> refresher;

    /// @param editor null for git
    private record Row(
            @Nullable Editor editor,
            boolean installed,
            @Nullable Instant lastCall,
            @Nullable String fault) {}

    private HooksCard(WindowContext context) {
        this.context = context;
        refresher = new Refresher<>(context.calls(), () -> this::read, rows::set, context.toasts()::failed);
    }

    static Node rows(WindowContext context) {
        var card = new HooksCard(context);
        VBox view = Ui.each(card.rows, card::draw);
        // Hooks write to files, of which no change stream tells.
        var timer = new Timeline(new KeyFrame(REFRESH, _ -> card.refresher.request()));
        timer.setCycleCount(Animation.INDEFINITE);
        view.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .subscribe(shown -> {
                    if (shown) {
                        card.refresher.request();
                        timer.play();
                    } else {
                        timer.stop();
                    }
                });
        return view;
    }

    private List<Row> read() {
        Hooks hooks = context.session().hooks();
        return Stream.concat(
                        hooks.standings().stream()
                                .map(hook -> new Row(hook.editor(), hook.installed(), hook.lastCall(), hook.fault())),
                        Stream.of(new Row(null, hooks.git().isInstalled(), null, null)))
                .toList();
    }

    private Node draw(Row row) {
        Editor editor = row.editor();
        String title = editor == null ? "Git commits" : editor.title();
        Look look = !row.installed()
                ? new Look(Feather.SLASH, "Not installed", Tone.NEUTRAL)
                : editor == null
                        ? new Look(Feather.CHECK, "Installed", Tone.SUCCESS)
                        : row.lastCall() == null
                                ? new Look(
                                        Feather.CLOCK,
                                        editor == Editor.CODEX
                                                ? "Has not called yet: approve it under /hooks"
                                                : "Has not called yet",
                                        Tone.WARNING)
                                : new Look(Feather.CHECK, "Last called " + Texts.when(row.lastCall()), Tone.SUCCESS);
        String verb = row.installed() ? "Remove" : "Install";
        Button button = Ui.named(
                Ui.button(verb, () -> context.calls().run(() -> toggle(row), refresher::request)),
                "hook-" + (editor == null ? "git" : Words.of(editor)),
                verb + " the hooks for " + title);
        Label name = Ui.label(title, Ui.STRONG);
        name.setMinWidth(110);
        VBox view = Ui.column(6, Ui.row(10, name, Badge.plain(look), Ui.spacer(), button));
        if (row.fault() != null) {
            view.getChildren()
                    .add(new Notice(Tone.WARNING, "A hook failed, and the agent was let go on. " + row.fault()));
        }
        return view;
    }

    private void toggle(Row row) {
        Hooks hooks = context.session().hooks();
        Editor editor = row.editor();
        List<String> launcher = McpSettings.ownLauncher();
        if (editor == null) {
            var _ = row.installed() ? hooks.git().remove() : hooks.git().install(launcher);
        } else {
            var _ = row.installed() ? hooks.remove(editor) : hooks.install(editor, launcher);
        }
    }
}
