package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Part;
import dev.precedent.services.Folders;
import dev.precedent.services.Ports;
import dev.precedent.services.Program;
import dev.precedent.services.SharedProcess;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseWiringTest {
    @TempDir
    private Path home;

    @Test
    void privateServerRunsFromTheFirstOpenToTheLastClose() {
        Folders folders = TestMongo.folders(home);
        try (var second = new DatabaseWiring(folders, System.getenv())) {
            try (var first = new DatabaseWiring(folders, System.getenv())) {
                assertThat(first.install(Progress.SILENT).detail()).contains("running on 127.0.0.1:");
                second.open(Progress.SILENT);
            }
            assertThat(Mongod.runningPort(folders)).isPresent();
        }

        assertThat(new DatabaseWiring(folders, System.getenv()).check().detail())
                .endsWith("starts when it is needed");
    }

    @Test
    void doctorSaysHowToGetAMissingServer() {
        Part part = new DatabaseWiring(new Folders(home, home), Map.of()).check();

        assertThat(part.ok()).isFalse();
        assertThat(part.remedy()).contains("precedent setup");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void namedServerIsUsedInPlaceOfAPrivateOne() {
        try (DatabaseWiring wiring = using(TestMongo.uri())) {
            Part part = wiring.install(Progress.SILENT);

            assertThat(part.ok()).isTrue();
            assertThat(part.detail()).contains("replica set precedent").doesNotContain("@");
            assertThat(home).isEmptyDirectory();
        }
    }

    @Test
    void scratchDatabasesNeverGoToTheNamedServer() {
        try (DatabaseWiring wiring = using("an address that would be refused");
                var _ = wiring.openScratch("eval", Progress.SILENT)) {
            assertThat(Mongod.runningPort(TestMongo.folders(home))).isPresent();
        }
        assertThat(Mongod.runningPort(TestMongo.folders(home))).isEmpty();
    }

    @Test
    void wrongPasswordIsExplainedWithoutTheCredentials() {
        try (DatabaseWiring wiring = using(TestMongo.uri().replaceFirst("//.*@", "//ada:hunter2@"))) {
            assertThatThrownBy(() -> wiring.open(Progress.SILENT))
                    .hasMessageContaining("refused the sign-in")
                    .hasMessageNotContainingAny("ada", "hunter2")
                    .hasNoCause();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ada:hunter2@127.0.0.1", "mongodb://ada:hunter2@x@127.0.0.1", "mongodb://ada:hunter2/x@127.0.0.1"
            })
    void malformedUriIsExplainedWithoutBeingQuoted(String uri) {
        try (DatabaseWiring wiring = using(uri)) {
            assertThatThrownBy(() -> wiring.open(Progress.SILENT))
                    .hasMessageContaining("not a usable connection string")
                    .hasMessageNotContaining("hunter2")
                    .hasNoCause();
        }
    }

    @Test
    void standaloneServerIsToldHowToBecomeAReplicaSet() {
        try (var standalone = SharedProcess.join(home.resolve("run"), home.resolve("log"), new Standalone(home));
                DatabaseWiring wiring = using("mongodb://127.0.0.1:" + standalone.port())) {
            assertThat(wiring.check().remedy()).contains("--replSet", "rs.initiate()");
        }
    }

    private DatabaseWiring using(String uri) {
        return new DatabaseWiring(TestMongo.folders(home), Map.of("PRECEDENT_MONGO_URI", uri), TestMongo.freshName());
    }

    private record Standalone(Path data) implements Program {
        @Override
        public String name() {
            return "mongod";
        }

        @Override
        public ProcessBuilder command(int port) {
            Path mongod =
                    new Programs(TestMongo.folders(data), System.getenv()).require(Mongod.PROGRAM, Progress.SILENT);
            var command = new ProcessBuilder(
                    mongod.toString(), "--dbpath=" + data, "--bind_ip=127.0.0.1", "--port=" + port, "--nounixsocket");
            command.environment().put("GLIBC_TUNABLES", "glibc.pthread.rseq=1");
            return command;
        }

        @Override
        public boolean ready(int port) {
            return Ports.answers(port);
        }

        @Override
        public PrecedentException failure(String logTail) {
            return PrecedentException.unavailable(logTail);
        }
    }
}
