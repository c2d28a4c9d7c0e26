package dev.precedent.ollama;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OllamaAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gpu-box                      | http://gpu-box:11434
            gpu-box:1234                 | http://gpu-box:1234
            :1234                        | http://127.0.0.1:1234
            1.2.3.4                      | http://1.2.3.4:11434
            0.0.0.0                      | http://127.0.0.1:11434
            0.0.0.0:9                    | http://127.0.0.1:9
            ::                           | http://[::1]:11434
            [::]:1337                    | http://[::1]:1337
            ::1                          | http://[::1]:11434
            [::1]                        | http://[::1]:11434
            [fd00::2]:8                  | http://[fd00::2]:8
            http://gpu-box               | http://gpu-box:80
            https://gpu-box              | https://gpu-box:443
            HTTP://gpu-box:11434/        | http://gpu-box:11434
            https://gpu-box/team/ollama/ | https://gpu-box:443/team/ollama
            gpu-box:66000                | http://gpu-box:11434
            gpu-box:                     | http://gpu-box:11434
            ` "gpu-box:1" `              | http://gpu-box:1
            'gpu-box'                    | http://gpu-box:11434
            """)
    void readsEverySpellingAsOllamaDoes(String setting, String address) {
        assertThat(OllamaAddress.parse(setting)).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gpu box", "gpu_box", "ftp://gpu-box", "http://me:hunter2@gpu-box", "gpu-box/?key=hunter2"})
    void refusesWhatIsNoAddressWithoutRepeatingIt(String setting) {
        assertThatThrownBy(() -> OllamaAddress.parse(setting))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining("OLLAMA_HOST")
                .hasMessageNotContaining("hunter2");
    }
}
