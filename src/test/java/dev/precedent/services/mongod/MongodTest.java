package dev.precedent.services.mongod;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.services.Folders;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MongodTest {
    @TempDir
    private Path home;

    @Test
    void serverThatCannotStartSaysWhyAndWhereItsLogIs() throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("mongodb")).resolve("storage.bson"), "not BSON");

        assertThatThrownBy(() -> TestMongo.join(home))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContainingAll("MongoDB could not start.", "storage", "mongod.log");
        assertThat(Mongod.runningPort(TestMongo.folders(home))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"s":"E","msg":"WiredTiger error","attr":{"error":"No space left on device"}} | is full
            {"s":"E","msg":"DBException","attr":{"error":"DBPathInUse: Unable to lock"}}  | Another mongod
            {"s":"I","msg":"Shutting down","attr":{"exitCode":62}}                        | Another version
            mongod: error while loading shared libraries: libssl.so.3                     | libssl.so.3
            {"s":"I","msg":"Build Info"}                                                  | without saying why
            """)
    void logIsTurnedIntoAdvice(String log, String advice) {
        assertThat(MongodLog.explain(log, new MongodHome(new Folders(home, home))))
                .contains(advice);
    }
}
