package dev.precedent.services.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                       | https://models.example       | true
            models.example          | https://MODELS.example.      | true
            other.test, Example     | https://cdn.models.example   | true
            other.test .example     | https://models.example       | true
            *.models.example        | https://cdn.models.example   | true
            models.example:443      | https://models.example       | true
            192.0.2.0/24            | https://192.0.2.200          | true
            ::1                     | http://[0:0:0:0:0:0:0:1]:81  | true
            [::1]:81                | http://[::1]:81              | true
            2001:db8::/32           | https://[2001:db8:1::5]      | true
            models.example          | https://mymodels.example     | false
            cdn.models.example      | https://models.example       | false
            models.example:8443     | https://models.example       | false
            ,                       | https://models.example       | false
            192.0.2.0/25            | https://192.0.2.200          | false
            2.200, ::/0, a/b, 1/999 | https://192.0.2.200          | false
            """)
    void noProxyNamesHostsDomainsPortsAndRanges(String exempt, URI address, boolean direct) throws IOException {
        var proxies = new Proxies(Map.of("HTTPS_PROXY", "proxy.example:3128", "NO_PROXY", exempt));

        assertThat(proxies.to(address).select(address).getFirst().type())
                .isEqualTo(direct ? Proxy.Type.DIRECT : Proxy.Type.HTTP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://me:secret@my proxy", "http://", "me:secret@my_proxy:3128", "proxy.example:99999"})
    void anUnreadableProxyIsNamedWithoutItsPassword(String setting) {
        assertThatThrownBy(() -> new Proxies(Map.of("HTTPS_PROXY", setting)).to(URI.create("https://models.example")))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("HTTPS_PROXY")
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }
}
