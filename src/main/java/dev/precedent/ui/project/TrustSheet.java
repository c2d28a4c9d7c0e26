package dev.precedent.ui.project;

import atlantafx.base.theme.Styles;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.VBox;

/// Asks before a project's checks run, because they are commands that run as the user.
public final class TrustSheet {
    private TrustSheet() {}

    private record Request(ProjectConfig config, String confinement) {
        static Request of(ProjectSettings settings) {
            ProjectConfig config = settings.config();
            return new Request(config, settings.describeConfinement(config));
        }
    }

    /// Runs `then` at once if the checks are trusted, and otherwise when the person has trusted them.
    public static void require(WindowContext context, Runnable then, Consumer<String> failed) {
        ProjectSettings settings = context.session().settings();
        context.calls()
                .call(
                        () -> settings.trusted() ? Optional.<Request>empty() : Optional.of(Request.of(settings)),
                        untrusted -> untrusted.ifPresentOrElse(request -> ask(context, request, then), then),
                        failed);
    }

    private static void ask(WindowContext context, Request request, Runnable then) {
        ProjectConfig config = request.config();
        VBox body = Ui.column(
                14,
                Ui.text("Verify runs these commands on your machine, as you, on code that a model has changed."
                        + " You are asked again if they change."),
                Ui.section("Checks", config.checks().stream().map(Ui::code).toList()),
                Ui.text(request.confinement()));
        if (!config.link().isEmpty()) {
            body.getChildren().add(Ui.section("Linked into the worktree", Ui.code(String.join("\n", config.link()))));
        }
        Sheet sheet =
                new Sheet("Trust the checks of " + context.project().name() + "?", 540, body).dismissWith("Not now");
        // Not the default button: the Enter that sent the task must not be able to trust a command.
        sheet.with(Ui.button(
                "Trust these checks",
                () -> context.calls().run(() -> context.session().settings().trust(config), () -> {
                    sheet.close();
                    then.run();
                }),
                Styles.ACCENT));
        context.dialogs().show(sheet);
    }
}
