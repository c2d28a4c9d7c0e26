package dev.precedent.services.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadSiteTest {
    @ParameterizedTest
    @CsvSource({
        "'', https://usual.example/a/b",
        "' ', https://usual.example/a/b",
        "http://mirror.example:8080, http://mirror.example:8080/a/b",
        "' https://mirror.example/hub// ', https://mirror.example/hub/a/b"
    })
    void aBlankSettingMeansTheUsualSite(String setting, String address) throws IOException {
        assertThat(mirror(setting).resolve("a/b")).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mirror.example",
                "/",
                "http://mirror.example:99999",
                "ftp://mirror.example",
                "https://ada:pass word@mirror.example"
            })
    void aSettingThatIsNoAddressIsNamedAndNotRepeated(String setting) {
        assertThatIOException()
                .isThrownBy(() -> mirror(setting).resolve("a/b"))
                .withMessageStartingWith("SITE is not an address")
                .withMessageNotContaining("ada")
                .withNoCause();
    }

    private static DownloadSite mirror(String setting) {
        return new DownloadSite(Map.of("SITE", setting), "SITE", "https://usual.example");
    }
}
