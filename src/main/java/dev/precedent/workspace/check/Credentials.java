package dev.precedent.workspace.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Where a developer's machine usually keeps credentials, and the sockets of programs that act with their rights.
final class Credentials {
    private static final List<String> IN_HOME = words("""
            .ssh .gnupg .aws .azure .kube .docker .oci .terraform.d .vault-token .password-store .pki .1password
            .netrc .git-credentials .git-credential-cache .pgpass .my.cnf .pypirc .s3cfg .boto .env .Xauthority
            .gem/credentials .cargo/credentials .cargo/credentials.toml .m2/settings-security.xml .composer/auth.json
            .ivy2/.credentials .sbt/.credentials .ollama/id_ed25519 .cache/huggingface/token .cache/git/credential
            .cache/huggingface/stored_tokens .claude .claude.json .codex .gemini .mongodb .colima .lima .mozilla
            .thunderbird .var/app snap/firefox snap/chromium .bash_history .zsh_history .python_history .psql_history
            .mysql_history""");
    private static final List<String> IN_CONFIG = words("""
            gh hub glab-cli gcloud doctl op rclone sops containers helm github-copilot git/credentials configstore
            pypoetry/auth.toml composer/auth.json google-chrome chromium BraveSoftware microsoft-edge Code Cursor""");
    private static final List<String> IN_DATA = words("precedent keyrings kwalletd fish/fish_history");

    private static final Pattern NAMED_BY = Pattern.compile("""
            (?x) SSH_AUTH_SOCK | GPG_AGENT_INFO | GNUPGHOME | DOCKER_(HOST|CONFIG) | CONTAINER_HOST | XAUTHORITY | NETRC
              | DBUS_SESSION_BUS_ADDRESS | XDG_RUNTIME_DIR | KUBECONFIG | GOOGLE_APPLICATION_CREDENTIALS | PGPASSFILE
              | AWS_(SHARED_CREDENTIALS|WEB_IDENTITY_TOKEN)_FILE | GH_CONFIG_DIR | CLOUDSDK_CONFIG | TMUX""");

    /// Builds need the rest of these files: Maven finds its downloads by the name of the mirror that they came from.
    private static final List<String> MIXED = words(".m2/settings.xml .npmrc .yarnrc.yml .gradle/gradle.properties");

    private static final Pattern LOGIN = Pattern.compile("""
            (?imx) <servers>(?s:.*?)</servers> | <(password|passphrase)>[^<]*</\\1> | (?<=://)[^/@\\s]*@
              | ^[^<=\\n]*(auth|token|password|secret|key)[^<=:\\n]*[=:].*$""");

    private Credentials() {}

    /// @param own Precedent's environment
    static void hide(Mounts mounts, List<Path> homes, Map<String, String> own, Path scratch) throws IOException {
        Variables.paths(own, NAMED_BY)
                .filter(path -> !path.equals(Path.of("/tmp")))
                .forEach(mounts::hide);
        hideIn(mounts, homes.stream(), IN_HOME);
        hideIn(mounts, folders(homes, ".config", own, "XDG_CONFIG_HOME"), IN_CONFIG);
        hideIn(mounts, folders(homes, ".local/share", own, "XDG_DATA_HOME"), IN_DATA);
        hideIn(mounts, Variables.paths(own, Pattern.compile("CARGO_HOME")), words("credentials credentials.toml"));
        for (Path file : homes.stream()
                .flatMap(home -> MIXED.stream().map(home::resolve))
                .flatMap(file -> Mounts.real(file).stream())
                .filter(file -> Files.isRegularFile(file) && Files.isReadable(file))
                .toList()) {
            String harmless = LOGIN.matcher(Files.readString(file, ISO_8859_1)).replaceAll("");
            mounts.readAt(file, Files.writeString(Files.createTempFile(scratch, "settings", ""), harmless, ISO_8859_1));
        }
    }

    private static Stream<Path> folders(List<Path> homes, String usual, Map<String, String> own, String variable) {
        return Stream.concat(
                homes.stream().map(home -> home.resolve(usual)), Variables.paths(own, Pattern.compile(variable)));
    }

    private static void hideIn(Mounts mounts, Stream<Path> folders, List<String> names) {
        folders.flatMap(folder -> names.stream().map(folder::resolve)).forEach(mounts::hide);
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
