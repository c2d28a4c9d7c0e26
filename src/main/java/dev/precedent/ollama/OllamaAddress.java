package dev.precedent.ollama;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.model.PrecedentException;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Where a server listens.
///
/// @param base has a scheme, a host and a port, and no slash at its end
public record OllamaAddress(URI base) {
    private static final int USUAL_PORT = 11_434;
    private static final Pattern SPELLING = Pattern.compile("(?i)(?:(https?)://)?([^/@?]*)(/[^@?]*)?");
    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[.*]|[^:]*):([^:]*)");

    /// Where Ollama listens unless told otherwise.
    public static final OllamaAddress USUAL = onLoopback(USUAL_PORT);

    public static OllamaAddress onLoopback(int port) {
        return new OllamaAddress(URI.create("http://127.0.0.1:" + port));
    }

    /// Reads `OLLAMA_HOST` as Ollama does: without a port, a bare host means 11434, but a URL means 80 or 443.
    public static OllamaAddress parse(String setting) {
        Matcher parts = SPELLING.matcher(setting.replaceAll("^[\\s\"']+|[\\s\"']+$", ""));
        if (!parts.matches()) {
            throw notAnAddress();
        }
        String scheme = requireNonNullElse(parts.group(1), "http").toLowerCase(Locale.ROOT);
        int port = parts.group(1) == null ? USUAL_PORT : scheme.equals("http") ? 80 : 443;
        String host = parts.group(2);
        Matcher hostAndPort = HOST_AND_PORT.matcher(host);
        if (hostAndPort.matches()) {
            host = hostAndPort.group(1);
            port = portOr(hostAndPort.group(2), port);
        }
        String path = requireNonNullElse(parts.group(3), "").replaceAll("/+$", "");
        if (host.contains("_")) {
            throw PrecedentException.badInput(
                    "Java cannot call a host with an underscore in its name. Set OLLAMA_HOST to the IP address of "
                            + host + ".");
        }
        if (path.startsWith("//")) {
            throw notAnAddress();
        }
        try {
            return new OllamaAddress(new URI(scheme, null, connectable(host), port, path, null, null));
        } catch (URISyntaxException _) {
            throw notAnAddress();
        }
    }

    boolean isLoopback() {
        return base.getHost().equalsIgnoreCase("localhost")
                || literal(base.getHost())
                        .filter(InetAddress::isLoopbackAddress)
                        .isPresent();
    }

    URI resolve(String path) {
        return URI.create(base + path);
    }

    @Override
    public String toString() {
        return base.toString();
    }

    private static int portOr(String text, int usual) {
        return text.matches("\\d{1,5}") && Integer.parseInt(text) <= 65_535 ? Integer.parseInt(text) : usual;
    }

    /// The same setting tells a server to listen on every interface, which is no address to call.
    private static String connectable(String host) {
        boolean everywhere = host.isEmpty()
                || literal(host).filter(InetAddress::isAnyLocalAddress).isPresent();
        return !everywhere ? host : host.contains(":") ? "::1" : "127.0.0.1";
    }

    private static Optional<InetAddress> literal(String host) {
        try {
            return Optional.of(InetAddress.ofLiteral(host));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /// The value is not repeated, since it may hold a password.
    private static PrecedentException notAnAddress() {
        return PrecedentException.badInput(
                "OLLAMA_HOST is not an address. Set it to a host, host:port or URL without a password, such as gpu-box:11434.");
    }
}
