package dev.precedent.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class WindowTest {
    @Test
    void itTellsAProcessThatIsExitingFromOneThatRuns() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command = new ProcessBuilder(java, Exiting.class.getName());
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));

        assertThat(command.start().inputReader().lines()).containsSubsequence("false", "true");
    }

    static final class Exiting {
        public static void main(String[] arguments) {
            System.out.println(Window.isExiting());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(Window.isExiting())));
        }
    }
}
