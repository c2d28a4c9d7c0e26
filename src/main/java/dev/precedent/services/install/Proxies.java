package dev.precedent.services.install;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Chooses the way to an address by `HTTPS_PROXY` and `NO_PROXY`, which Java itself does not read.
final class Proxies {
    private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):(\\d{1,5})");
    private static final Pattern RANGE = Pattern.compile("(.*)/(\\d{1,3})");

    private final String proxy;
    private final List<String> exempt;

    Proxies(Map<String, String> env) {
        proxy = values(env, "HTTPS_PROXY").findFirst().orElse("");
        exempt = values(env, "NO_PROXY")
                .flatMap(Pattern.compile("[,\\s]+")::splitAsStream)
                .map(entry -> entry.toLowerCase(Locale.ROOT))
                .toList();
    }

    ProxySelector to(URI address) throws IOException {
        if (exempt.stream().anyMatch(entry -> covers(entry, address))) {
            return HttpClient.Builder.NO_PROXY;
        }
        return proxy.isEmpty() ? ProxySelector.getDefault() : ProxySelector.of(server());
    }

    /// The setting may hold a password, so neither the message nor a cause repeats it.
    private InetSocketAddress server() throws IOException {
        try {
            var address = new URI(proxy.contains("://") ? proxy : "http://" + proxy);
            return InetSocketAddress.createUnresolved(
                    address.getHost(), address.getPort() < 0 ? 80 : address.getPort());
        } catch (URISyntaxException | IllegalArgumentException _) {
            throw new IOException("HTTPS_PROXY is not an address such as http://proxy.example:3128");
        }
    }

    private static Stream<String> values(Map<String, String> env, String name) {
        return Stream.of(name, name.toLowerCase(Locale.ROOT))
                .map(spelling -> env.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty());
    }

    private static boolean covers(String entry, URI address) {
        Matcher withPort = WITH_PORT.matcher(entry);
        if (withPort.matches()) {
            int usual = "https".equalsIgnoreCase(address.getScheme()) ? 443 : 80;
            return Integer.parseInt(withPort.group(2)) == (address.getPort() < 0 ? usual : address.getPort())
                    && covers(withPort.group(1), address);
        }
        String host = String.valueOf(address.getHost()).toLowerCase(Locale.ROOT);
        try {
            return entry.equals("*") || inRange(InetAddress.ofLiteral(host), entry);
        } catch (IllegalArgumentException _) {
            // A name is never looked up: behind a proxy, only the proxy may be able to.
            String domain = entry.replaceAll("^\\*?\\.|\\.$", "");
            return ("." + host.replaceFirst("\\.$", "")).endsWith("." + domain);
        }
    }

    /// Whether `entry` is this IP address, or a CIDR range around it.
    private static boolean inRange(InetAddress host, String entry) {
        Matcher range = RANGE.matcher(entry);
        byte[] address = host.getAddress();
        try {
            byte[] network = InetAddress.ofLiteral(range.matches() ? range.group(1) : entry)
                    .getAddress();
            int freeBits = range.matches() ? address.length * Byte.SIZE - Integer.parseInt(range.group(2)) : 0;
            return network.length == address.length
                    && new BigInteger(1, network)
                                    .xor(new BigInteger(1, address))
                                    .bitLength()
                            <= freeBits;
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
