package dev.precedent.ui.setup;

import dev.precedent.engine.api.Setup;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.ModelChoice;
import dev.precedent.ui.base.Calls;
import dev.precedent.ui.base.Operation;
import dev.precedent.ui.widget.PathField;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/// The state of the programs and models on this machine.
public final class SetupModel {
    private final Setup setup;
    private final Calls calls;
    private final Operation installation;
    private final Operation download;
    private final ReadOnlyObjectWrapper<Optional<Health>> health = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<List<ModelChoice>> models = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper serverAnswers = new ReadOnlyBooleanWrapper();

    public SetupModel(Setup setup, Calls calls) {
        this.setup = setup;
        this.calls = calls;
        installation = new Operation(calls);
        download = new Operation(calls);
        // A set-up that failed or was cancelled may still have installed some parts.
        installation.running().addListener((_, _, running) -> {
            if (!running && health.get().filter(Health::ok).isEmpty()) {
                examine();
            }
        });
    }

    /// Empty until the doctor has looked.
    public ObservableValue<Optional<Health>> health() {
        return health.getReadOnlyProperty();
    }

    public ObservableValue<Boolean> serverAnswers() {
        return serverAnswers.getReadOnlyProperty();
    }

    public Operation installation() {
        return installation;
    }

    public Operation download() {
        return download;
    }

    ObservableValue<List<ModelChoice>> models() {
        return models.getReadOnlyProperty();
    }

    public void found(Health latest) {
        health.set(Optional.of(latest));
    }

    public void examine() {
        calls.call(setup::doctor, this::found);
    }

    /// Asks whether the model server answers, and has the doctor look again if that has changed.
    public void poll() {
        calls.call(setup::modelServerAnswers, answers -> {
            if (answers != serverAnswers.get()) {
                serverAnswers.set(answers);
                examine();
            }
        });
    }

    public void install(Runnable whenReady) {
        installation.start("Looking for what is missing", setup::install, latest -> {
            found(latest);
            if (latest.ok()) {
                whenReady.run();
            }
        });
    }

    void listModels() {
        if (!download.running().get()) {
            download.start("Looking for models", _ -> setup.models(), models::set);
        }
    }

    void select(String name) {
        changeModel("Switching to " + name, _ -> name);
    }

    void pull(String name) {
        changeModel(
                "Downloading " + name, progress -> setup.pull(name, progress).name());
    }

    void importFrom(String typedPath) {
        changeModel(
                "Importing the model",
                progress -> setup.importModel(PathField.parse(typedPath), null, progress)
                        .name());
    }

    private void changeModel(String step, Function<Progress, String> obtain) {
        download.start(
                step,
                progress -> {
                    setup.select(obtain.apply(progress));
                    return setup.models();
                },
                listed -> {
                    models.set(listed);
                    examine();
                });
    }
}
