package dev.precedent.ui.decisions;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Look;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Ui;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/// A cell of the table. It makes its nodes once and then only fills them, which keeps scrolling cheap.
final class DecisionCell extends TableCell<Decision, Decision> {
    private final Region content;
    private final Consumer<Decision> fill;

    DecisionCell(Region content, Consumer<Decision> fill) {
        this.content = content;
        this.fill = fill;
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setGraphic(content);
        content.setVisible(false);
    }

    static DecisionCell statement() {
        Label chosen = Ui.line("");
        Label question = Ui.line("", Ui.MUTED, Ui.SMALL);
        return new DecisionCell(Ui.column(1, chosen, question), decision -> {
            chosen.setText(oneLine(decision.statement().chosen()));
            question.setText(oneLine(Cards.subtitle(decision)));
        });
    }

    static DecisionCell agent() {
        FontIcon icon = Ui.icon(Feather.HEXAGON);
        Label name = Ui.line("", Ui.MUTED, Ui.SMALL, "fact");
        name.setGraphic(icon);
        return new DecisionCell(name, decision -> {
            icon.setIconCode(Look.iconOf(decision.agent()));
            name.setText(Texts.name(decision.agent()));
        });
    }

    static DecisionCell standing() {
        return badge(decision -> Optional.of(Cards.standing(decision)));
    }

    static DecisionCell outcome() {
        return badge(
                decision -> Optional.ofNullable(decision.evidence().outcome()).map(Look::of));
    }

    static DecisionCell uses() {
        return words(decision -> Integer.toString(decision.evidence().usageCount()));
    }

    static DecisionCell added() {
        return words(decision -> Texts.when(decision.origin().createdAt()));
    }

    static DecisionCell confidence() {
        Meter meter = Meter.of(0);
        return new DecisionCell(
                meter, decision -> meter.show(decision.evidence().confidence()));
    }

    private static DecisionCell badge(Function<Decision, Optional<Look>> look) {
        Badge badge = Badge.plain(Look.GOLDEN);
        return new DecisionCell(
                badge, decision -> look.apply(decision).ifPresentOrElse(badge::show, () -> badge.setVisible(false)));
    }

    private static DecisionCell words(Function<Decision, String> text) {
        Label label = Ui.line("", Ui.MUTED, Ui.SMALL);
        return new DecisionCell(label, decision -> label.setText(text.apply(decision)));
    }

    @Override
    protected void updateItem(@Nullable Decision decision, boolean empty) {
        super.updateItem(decision, empty);
        content.setVisible(decision != null);
        if (decision != null) {
            fill.accept(decision);
        }
    }

    /// The skin would give the content its preferred width, and let long text run under the next column.
    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = content.prefHeight(width);
        content.resizeRelocate(snappedLeftInset(), snapPositionY((getHeight() - height) / 2), width, height);
    }

    private static String oneLine(String text) {
        return Words.shorten(text.substring(0, Math.min(text.length(), 400)), 200);
    }
}
