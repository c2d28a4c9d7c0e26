package dev.precedent.model.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// The tokens are put together here, so that this file holds none.
class SecretsTest {
    private static final String RANDOM = "q7Lw2Zr9Tb4Xk8Vn3Hd6Ms1Pf5Gc0Jy7Ua2Ei9Ro4W";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-----BEGIN RSA PRIVATE KEY-----\n%s\n-----END RSA PRIVATE KEY-----",
                "-----BEGIN PRIVATE KEY-----\\n' +\n        '%s\\n' +\n        '-----END PRIVATE KEY-----",
                "-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\n%s"
            })
    void aPrivateKeyWithholdsItsFileAndIsMaskedLineForLine(String form) {
        String text = "a\nb = '" + form.formatted(RANDOM) + "'\nc";

        assertThat(Secrets.holdsPrivateKey(text)).isTrue();
        assertThat(Secrets.mask(text)).doesNotContain(RANDOM).endsWith("'\nc").hasLineCount((int)
                text.lines().count());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DB_PASSWORD=%s",
                "{\"apiKey\": \"%s\"}",
                "mongodb://me:%s@db/shop",
                "Authorization: Bearer %s",
                "AWS_SECRET_ACCESS_KEY = %s"
            })
    void aSuspectValueIsMaskedAndItsFileStaysReadable(String form) {
        assertThat(Secrets.mask(form.formatted(RANDOM))).isEqualTo(form.formatted(Secrets.MASK));
        assertThat(Secrets.holdsPrivateKey(form.formatted(RANDOM))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AKIAIOSFODNN7EXAMPLE",
                "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx",
                "token: --space-200",
                "token: color-blue-500",
                "token: #1a2b3c4d",
                "password = hash_sha256(text)",
                "Unexpected token: identifier",
                "postgres://me:${PASSWORD}@db",
                "http://localhost:8080/@me",
                "Basic authentication-scheme",
                "at token:12345678"
            })
    void ordinaryTextIsLeftAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
        assertThat(Secrets.holdsPrivateKey(text)).isFalse();
    }

    @Test
    void aSecretFileIsKnownByItsWholeNameOrItsFolder() {
        assertThat(List.of(".env", "api/prod.ENV", ".ssh/config", "home/.aws/sso/cache", "ci/.docker/config.json"))
                .allMatch(Secrets::isLikelyAt);
        assertThat(List.of(".env/bin/run", "my.ssh/config", "nosecrets.json", ".docker/config.json5", ".env.example"))
                .noneMatch(Secrets::isLikelyAt);
    }
}
