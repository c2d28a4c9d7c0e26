package dev.precedent.ui.project;

import dev.precedent.model.project.ProjectConfig;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Workbench;
import dev.precedent.ui.widget.Notice;
import dev.precedent.ui.widget.Ui;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Says when a project's settings are broken, or when it has no checks to verify a change with.
public final class SettingsNotices extends VBox {
    private final Workbench bench;
    private final StringProperty fault = new SimpleStringProperty("");
    private final StringProperty advice = new SimpleStringProperty("");
    private final String dismissedKey;

    public SettingsNotices(Workbench bench) {
        this.bench = bench;
        dismissedKey = "project." + bench.project().id() + ".init-dismissed";
        Command init = bench.commands()
                .add(Command.of(
                        "Set up this project (init)…", Feather.SLIDERS, () -> InitSheet.open(bench, this::read)));
        bench.commands()
                .add(Command.of(
                        "Trust this project's checks…",
                        Feather.SHIELD,
                        () -> TrustSheet.require(
                                bench, () -> bench.toasts().done("The checks are trusted."), bench.toasts()::failed)));
        getChildren()
                .addAll(
                        Notice.of(Tone.DANGER, fault),
                        Notice.of(
                                Tone.ACCENT,
                                advice,
                                Ui.button("Set up project…", init::run),
                                Ui.iconButton(Feather.X, "Dismiss", this::dismiss)));
        read();
    }

    /// Reads the settings again, as when the person comes back from an editor.
    public void read() {
        bench.calls()
                .call(
                        bench.session().settings()::config,
                        config -> {
                            boolean advise = config.equals(ProjectConfig.EMPTY)
                                    && !bench.preferences().flag(dismissedKey);
                            advice.set(
                                    advise
                                            ? "This project names no checks yet, so its changes cannot be verified."
                                            : "");
                            fault.set("");
                        },
                        fault::set);
    }

    private void dismiss() {
        bench.preferences().put(dismissedKey, true);
        advice.set("");
    }
}
