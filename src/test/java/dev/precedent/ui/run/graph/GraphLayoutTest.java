package dev.precedent.ui.run.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.AgentId;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GraphLayoutTest {
    @ParameterizedTest
    @EnumSource
    void noTwoNodesOverlapAndAllLieWithinTheDrawing(GraphLayout.Shape shape) {
        for (int count = 1; count <= 12; count++) {
            GraphLayout layout = GraphLayout.of(experts(count), Math.min(count, 3), shape);

            Collection<Rectangle2D> places = layout.places().values();

            assertThat(places)
                    .hasSize(count + 4)
                    .allMatch(layout.bounds()::contains)
                    .allMatch(layout.trimmed().bounds()::contains);
            assertThat(places)
                    .allMatch(place -> places.stream().filter(place::intersects).count() == 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLateExpertMovesNobody(GraphLayout.Shape shape) {
        for (int planned = 1; planned <= 3; planned++) {
            assertThat(GraphLayout.of(experts(4), planned, shape).places())
                    .containsAllEntriesOf(
                            GraphLayout.of(experts(planned), planned, shape).places());
        }
    }

    @Test
    void aFinishedRunWithOneExpertTakesOneRow() {
        assertThat(GraphLayout.of(experts(1), 1, GraphLayout.Shape.WIDE)
                        .trimmed()
                        .bounds()
                        .getHeight())
                .isEqualTo(GraphLayout.NODE_HEIGHT + GraphLayout.LOOP_DEPTH);
    }

    private static List<AgentId> experts(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new AgentId("expert-" + i))
                .toList();
    }
}
