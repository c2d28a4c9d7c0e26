package dev.precedent.services.install;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Map;

/// A site to download from, unless a variable names a mirror of it.
public final class DownloadSite {
    private final String variable;
    private final String base;

    public DownloadSite(Map<String, String> env, String variable, String usual) {
        String setting = env.getOrDefault(variable, "").strip();
        this.variable = variable;
        this.base = setting.isEmpty() ? usual : setting.replaceFirst("/+$", "");
    }

    /// The setting may hold a password, so neither the message nor a cause repeats it.
    public URI resolve(String path) throws IOException {
        try {
            var address = new URI(base + "/" + path);
            if (address.getHost() == null || address.getPort() > 65_535 || !base.matches("(?i)https?://.*")) {
                throw notAnAddress();
            }
            return address;
        } catch (URISyntaxException _) {
            throw notAnAddress();
        }
    }

    private IOException notAnAddress() {
        return new IOException(variable + " is not an address such as https://mirror.example/path");
    }
}
