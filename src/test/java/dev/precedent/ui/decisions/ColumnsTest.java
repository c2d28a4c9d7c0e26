package dev.precedent.ui.decisions;

import dev.precedent.ui.AtWindow;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;

class ColumnsTest extends AtWindow {
    @Test
    void everyColumnIsDrawnWhateverSizesTheWindowWentThrough() {
        IntStream.range(0, 5).forEach(number -> rule("Question " + number, "Choice " + number));
        var random = new Random(3);
        for (int round = 0; round < 10; round++) {
            boolean away = random.nextBoolean();
            window.click(away ? "#tab-runs" : "#tab-decisions");
            for (int step = random.nextInt(3); step >= 0; step--) {
                window.resize(List.of(1100, 1250, 1400, 1920).get(random.nextInt(4)), 800);
            }
            var table = (TableView<?>) window.click("#tab-decisions").find("#decisions");
            window.until(
                    "all columns in round " + round, () -> Optional.of(table).filter(ColumnsTest::isWhole));
        }
    }

    private static boolean isWhole(TableView<?> table) {
        return table.getVisibleLeafColumns().stream()
                                .mapToDouble(TableColumn::getWidth)
                                .sum()
                        <= table.getWidth()
                && table.getVisibleLeafColumns().stream()
                                .mapToDouble(TableColumn::getWidth)
                                .sum()
                        > table.getWidth() - 30
                && table.lookupAll(".table-row-cell").stream()
                        .filter(row -> row.isVisible() && !((TableRow<?>) row).isEmpty())
                        .allMatch(row -> row.lookupAll(".table-cell").size()
                                == table.getVisibleLeafColumns().size());
    }
}
