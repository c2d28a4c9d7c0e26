package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.faults.Kills.Blow;
import dev.precedent.faults.Kills.During;
import dev.precedent.faults.Kills.Victim;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// The short form of `FaultBenchmark`. Most of the assertions are the harness's own.
@DisabledOnOs(OS.WINDOWS)
class KillsTest {
    private static final long SEED = 7;

    @Test
    void nothingIsLostOrDoubledWhenTheAppOrItsServerIsKilled(@TempDir Path scratch) throws Exception {
        try (Kills kills = Kills.alone(scratch, SEED)) {
            kills.strikeUntil(new Blow(Victim.APP, During.RUN), Running.CAUGHT);
            kills.strikeUntil(new Blow(Victim.APP, During.APPLY), Applying.CAUGHT);
            kills.strikeUntil(new Blow(Victim.APP, During.APPLY), Applying.CAUGHT_UNDO);
            Tally tally = kills.deal(List.of(
                    new Blow(Victim.APP, During.TURN),
                    new Blow(Victim.MONGOD, During.IMPORT),
                    new Blow(Victim.MONGOD, During.VERDICT)));

            assertThat(tally.of(Running.RESUMED)).isPositive();
            assertThat(tally.of(Kills.COMPARED)).isGreaterThan(Importing.ROWS);
        }
    }

    @Test
    void twoDevelopersLoseNothingWhenThePrimaryOfThreeNodesIsKilled(@TempDir Path scratch) throws Exception {
        try (Kills kills = Kills.onReplicaSet(scratch, Duration.ofSeconds(2), SEED)) {
            Tally tally = kills.deal(List.of(new Blow(Victim.MONGOD, During.VERDICT)));

            assertThat(tally.of(Kills.COMPARED)).isPositive();
        }
    }
}
