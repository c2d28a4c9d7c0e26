package dev.precedent.ui.run.inspect;

import dev.precedent.model.Words;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.widget.Meter;
import dev.precedent.ui.widget.Sheet;
import dev.precedent.ui.widget.Ui;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// The passages of a doc that an agent was sent, word for word as they stood then, under their receipt.
public final class DocSheet {
    private DocSheet() {}

    static String summary(Reading reading) {
        Receipt receipt = reading.receipt();
        String excerpts = Words.count(reading.passages().size(), "passage") + ", " + Texts.percent(receipt.coverage())
                + " of the doc";
        String sent = switch (receipt.mode()) {
            case WHOLE -> "Sent whole";
            case EXCERPTED -> reading.passages().isEmpty() ? "Nothing sent" : excerpts;
            case SUMMARISED -> "A summary and " + excerpts;
        };
        return Texts.joined(sent, receipt.builtIn() ? "built in" : "");
    }

    public static Sheet of(Reading reading) {
        Receipt receipt = reading.receipt();
        Label version = Ui.fact(
                Feather.HASH,
                "Version "
                        + receipt.sha256()
                                .substring(0, Math.min(8, receipt.sha256().length())));
        version.setTooltip(Ui.tooltip("The file's SHA-256 when it was read: " + receipt.sha256()));
        VBox body = Ui.column(14, Ui.row(14, Ui.fact(Feather.BOOK_OPEN, summary(reading)), version));
        if (reading.summary() != null) {
            body.getChildren().add(Ui.section("Summary", Ui.text(reading.summary())));
        }
        reading.passages().forEach(passage -> body.getChildren().add(passage(passage)));
        return new Sheet(receipt.path(), 780, body);
    }

    private static Node passage(Passage passage) {
        LineRange range = passage.lines();
        String where = range.size() == 1 ? "Line " + range.first() : "Lines " + range.first() + "–" + range.last();
        HBox heading = Ui.row(8, Ui.grow(Ui.line(Texts.joined(where, passage.heading()), Ui.HEADING)));
        if (passage.relevance() > 0) {
            heading.getChildren().addAll(Ui.label("Relevance", Ui.MUTED, Ui.SMALL), Meter.of(passage.relevance()));
        }
        VBox lines = Ui.styled(new VBox(), "code-block", "passage");
        int number = range.first();
        for (String line : passage.text().lines().toList()) {
            lines.getChildren()
                    .add(new HBox(
                            14,
                            Ui.label(Integer.toString(number++), Ui.MONO, "line-number"),
                            Ui.grow(Ui.text(line, Ui.MONO))));
        }
        return Ui.column(6, heading, lines);
    }
}
