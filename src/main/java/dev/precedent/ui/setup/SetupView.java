package dev.precedent.ui.setup;

import atlantafx.base.theme.Styles;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.Part;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.OperationView;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Each part that Precedent needs, and the installation of those that are missing.
public final class SetupView extends VBox {
    /// `whenReady` runs when an installation has left nothing missing.
    public SetupView(SetupModel model, Runnable whenReady, Node... otherActions) {
        super(14);
        VBox parts = Ui.styled(Ui.column(14), Ui.CARD, "parts");
        var content = model.health().map(health -> health.map(Health::parts).orElse(List.of()));
        Ui.whileShown(this, content)
                .subscribe(found -> parts.getChildren()
                        .setAll(found.stream().map(SetupView::part).toList()));
        Button install =
                Ui.button("Install what is missing", Feather.DOWNLOAD, () -> model.install(whenReady), Styles.ACCENT);
        install.setDefaultButton(true);
        HBox actions = Ui.row(
                8, Ui.when(model.health().map(health -> !health.map(Health::ok).orElse(true)), install));
        actions.getChildren().addAll(otherActions);
        getChildren()
                .addAll(
                        parts,
                        new OperationView(model.installation()),
                        Ui.when(model.installation().running().not(), actions));
    }

    public static Sheet sheet(SetupModel model) {
        model.examine();
        return new Sheet("Services", 560, new SetupView(model, () -> {}));
    }

    private static Node part(Part part) {
        String name = part.name().equals("mongodb") ? "MongoDB" : Texts.capitalised(part.name());
        Look look = part.ok()
                ? new Look(Feather.CHECK, "Ready", Tone.SUCCESS)
                : new Look(Feather.ALERT_CIRCLE, "Needed", Tone.WARNING);
        if (part.ok() && part.remedy() != null) {
            look = new Look(Feather.ALERT_CIRCLE, "Optional", Tone.WARNING);
        }
        VBox words = Ui.grow(Ui.column(2, Ui.label(name, Ui.STRONG), Ui.text(part.detail(), Ui.MUTED)));
        // What the terminal's command would do, the button below does.
        if (part.remedy() != null && !part.remedy().contains("precedent setup")) {
            words.getChildren().add(Ui.text(part.remedy(), Ui.MUTED, Ui.SMALL));
        }
        return new HBox(12, words, new Badge(look));
    }
}
