package dev.precedent.services.ollama;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class HardwareTest {
    @TempDir
    Path folder;

    @Test
    void findsTheLargestCardOfAnotherMakerUnlessNvidiaHasOne() throws IOException {
        assertThat(detected().machine().gpuMemory()).isZero();
        assertThat(detected().otherGpu()).isNull();

        write("drm/card0/device/vendor", "0x8086\n");
        assertThat(detected().otherGpu()).isEqualTo("Intel");

        write("drm/card1/device/vendor", "0x1002\n");
        write("drm/card1/device/mem_info_vram_total", "17163091968\n");
        assertThat(detected().otherGpu()).isEqualTo("AMD");
        assertThat(detected().machine().gpuMemory()).isEqualTo(17_163_091_968L);

        write("bin/nvidia-smi", "#!/bin/sh\necho 8192; echo 4096\n").toFile().setExecutable(true);
        assertThat(detected().otherGpu()).isNull();
        assertThat(detected().machine().gpuMemory()).isEqualTo(12L << 30);
    }

    private Hardware detected() {
        return Hardware.detect(Map.of("PATH", folder.resolve("bin").toString()), folder.resolve("drm"));
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }
}
