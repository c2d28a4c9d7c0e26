package dev.precedent.ui.shell;

import atlantafx.base.theme.Styles;
import dev.precedent.model.setup.Health;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.setup.SetupModel;
import dev.precedent.ui.state.EditorServer;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Ui;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;

/// MongoDB, Ollama, the model and MCP, each a way to its details; and what is being done in the background.
final class StatusBar extends org.controlsfx.control.StatusBar {
    StatusBar(WindowServices shared, WindowContext context, ObservableValue<String> chore) {
        SetupModel setup = shared.setup();

        ObservableValue<Look> database = context.state()
                .connected()
                .map(up -> new Look(
                        Feather.DATABASE, up ? "MongoDB connected" : "MongoDB down", up ? Tone.SUCCESS : Tone.DANGER));
        ObservableValue<Look> ollama = Ui.whileShown(this, setup.serverAnswers())
                .map(up -> new Look(
                        Feather.SERVER,
                        up ? "Ollama running" : "Ollama not running",
                        up ? Tone.SUCCESS : Tone.NEUTRAL));
        ObservableValue<Look> model = Ui.whileShown(this, setup.health())
                .map(health -> new Look(Feather.CPU, health.map(Health::model).orElse("Choose a model"), Tone.NEUTRAL));
        ObservableValue<Look> editors = context.server().map(status -> switch (status) {
            case EditorServer.Status.Off _ -> new Look(Feather.RADIO, "MCP off", Tone.NEUTRAL);
            case EditorServer.Status.Listening on ->
                new Look(Feather.RADIO, "MCP on port " + on.address().getPort(), Tone.SUCCESS);
        });
        getLeftItems()
                .addAll(
                        item("status-mongodb", database, shared::showServices),
                        item("status-ollama", ollama, shared::showServices),
                        item("status-mcp", editors, () -> context.navigator().open(new Place.Editors())));
        getRightItems().add(item("status-model", model, shared::showModels));
        textProperty().bind(chore);
    }

    private static Button item(String id, ObservableValue<Look> state, Runnable details) {
        Button item = Ui.button("", details, Styles.FLAT);
        item.setId(id);
        state.subscribe(look -> {
            item.setText(look.word());
            item.setGraphic(Ui.icon(look.icon()));
            look.tone().paint(item);
        });
        return item;
    }
}
