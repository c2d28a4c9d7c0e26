package dev.precedent.search;

import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtSession;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnnxLeaseTest {
    @Test
    void aProcessThatEndsWhileTheModelLoadsLetsItFinish(@TempDir Path folder) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ErrorFile=" + folder.resolve("crash.log"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        EndsWhileLoading.class.getName())
                .redirectErrorStream(true)
                .start();

        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(printed).contains("loaded");
        assertThat(process.waitFor()).as(printed).isZero();
    }

    static final class EndsWhileLoading {
        public static void main(String[] arguments) throws Exception {
            try (InputStream model = MiniLm.class.getResourceAsStream("/" + MiniLm.NAME + ".onnx")) {
                byte[] weights = model.readAllBytes();
                OnnxLease.take().call(environment -> {
                    Thread.ofPlatform().start(() -> System.exit(0));
                    OrtSession session = environment.createSession(weights);
                    System.out.println("loaded");
                    return session;
                });
            }
        }
    }
}
