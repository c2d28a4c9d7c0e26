package dev.precedent.ui.project;

import dev.precedent.model.project.ProjectConfig;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Says when a project's settings are broken, when it has no checks, or when it may be one with another project.
public final class SettingsNotices extends VBox {
    private final WindowContext context;
    private final StringProperty fault = new SimpleStringProperty("");
    private final StringProperty advice = new SimpleStringProperty("");
    private final String dismissedKey;

    public SettingsNotices(WindowContext context) {
        this.context = context;
        dismissedKey = "project." + context.project().id() + ".init-dismissed";
        Command init = context.commands()
                .add(Command.of(
                        "Set up this project (init)…", Feather.SLIDERS, () -> InitSheet.open(context, this::read)));
        context.commands()
                .add(Command.of(
                        "Trust this project's checks…",
                        Feather.SHIELD,
                        () -> TrustSheet.require(
                                context,
                                () -> context.toasts().done("The checks are trusted."),
                                context.toasts()::failed)));
        getChildren()
                .addAll(
                        Notice.of(Tone.DANGER, fault),
                        Notice.of(
                                Tone.ACCENT,
                                advice,
                                Ui.button("Set up project…", init::run),
                                Ui.iconButton(Feather.X, "Dismiss", this::dismiss)),
                        relativeNotice());
        read();
    }

    private Notice relativeNotice() {
        String key = "project." + context.project().id() + ".relative-dismissed";
        var offer = new SimpleStringProperty("");
        if (!context.preferences().flag(key)) {
            context.calls().call(() -> context.session().projects().offer().orElse(""), offer::set, _ -> {});
        }
        return Notice.of(Tone.ACCENT, offer, Ui.iconButton(Feather.X, "Keep them apart", () -> {
            context.preferences().put(key, true);
            offer.set("");
        }));
    }

    /// Reads the settings again, as when the person comes back from an editor.
    public void read() {
        context.calls()
                .call(
                        context.session().settings()::config,
                        config -> {
                            boolean advise = config.equals(ProjectConfig.EMPTY)
                                    && !context.preferences().flag(dismissedKey);
                            advice.set(
                                    advise
                                            ? "This project names no checks yet, so its changes cannot be verified."
                                            : "");
                            fault.set("");
                        },
                        fault::set);
    }

    private void dismiss() {
        context.preferences().put(dismissedKey, true);
        advice.set("");
    }
}
