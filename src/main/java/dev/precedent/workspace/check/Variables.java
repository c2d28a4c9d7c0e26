package dev.precedent.workspace.check;

import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.Secrets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Chooses the environment variables that a check gets.
final class Variables {
    /// No watch mode, prompt or colour. Python would trust bytecode cached for a file of the same size and second,
    /// and pnpm would install again, through the link, into the developer's own `node_modules`.
    private static final Map<String, String> UNATTENDED = Map.of(
            "CI",
            "true",
            "NO_COLOR",
            "1",
            "PYTHONDONTWRITEBYTECODE",
            "1",
            "pnpm_config_verify_deps_before_run",
            "false");

    private static final Pattern TOOLCHAIN = Pattern.compile("""
            (?x) PATH | HOME | USER | LOGNAME | SHELL | TERM | TZ | TZDIR | LANG | LANGUAGE | LC_\\w+ | LOCALE_ARCHIVE
              | XDG_(CACHE|CONFIG|DATA|STATE)_(HOME|DIRS) | SOURCE_DATE_EPOCH
              | CC | CXX | AR | LD | (C|CXX|CPP|LD|MAKE)FLAGS | (LD_)?LIBRARY_PATH | CPATH | C(PLUS)?_INCLUDE_PATH
              | CLASSPATH | _JAVA_OPTIONS | M2_HOME | VIRTUAL_ENV | WORKON_HOME | PYTHON\\w* | RUST\\w*
              | GO(ROOT|PATH|BIN|CACHE|MODCACHE|FLAGS|ENV|OS|ARCH|AMD64|TOOLCHAIN|WORK|EXPERIMENT|DEBUG|111MODULE)
              | GO(PROXY|PRIVATE|NOPROXY|SUMDB|NOSUMDB) | RUBY(LIB|OPT) | PERL5LIB
              | ( JAVA | JDK | GRAALVM | MAVEN | GRADLE | KOTLIN | SBT | SDKMAN | ANDROID | PYENV | PYTEST | PIP | PIPENV
                | POETRY | UV | CONDA | MAMBA | NODE | NVM | FNM | VOLTA | PNPM | YARN | COREPACK | BUN | DENO | PLAYWRIGHT
                | NPM_CONFIG | npm_config | CARGO | CGO | GEM | RBENV | DOTNET | NUGET | MIX | ASDF | MISE | NIX | HOMEBREW
                | CMAKE | PKG_CONFIG | CCACHE )_\\w+
              | BUNDLE_(PATH|GEMFILE|WITHOUT|APP_CONFIG)""");

    private static final Pattern NETWORK =
            Pattern.compile("(?i)(https?|all|no)_proxy|SSL_CERT_(FILE|DIR)|\\w+_CA_BUNDLE");

    private static final Pattern CACHE =
            Pattern.compile("(?i)\\w*CACHE(_?(DIR|HOME|FOLDER))?|GOPATH|(CARGO|GRADLE_USER)_HOME|CARGO_TARGET_DIR");

    private Variables() {}

    /// All but Precedent's and git's.
    static Map<String, String> unconfined(Map<String, String> own) {
        var variables = new HashMap<>(own);
        variables.keySet().removeIf(name -> name.startsWith("PRECEDENT_") || name.startsWith("GIT_"));
        variables.putAll(UNATTENDED);
        return variables;
    }

    /// Those that toolchains need, unless they look secret, and those that the project asks for.
    static Map<String, String> confined(Map<String, String> own, Confinement confinement) {
        var variables = new HashMap<String, String>();
        own.forEach((name, value) -> {
            boolean harmless = TOOLCHAIN.matcher(name).matches()
                    && !Secrets.isLikelyName(name)
                    && Secrets.mask(value).equals(value);
            if (harmless
                    || confinement.variables().contains(name)
                    || (confinement.network() && NETWORK.matcher(name).matches())) {
                variables.put(name, value);
            }
        });
        variables.put("TMPDIR", "/tmp");
        return unconfined(variables);
    }

    /// The absolute paths that toolchains' variables name. Of a `bin` folder, the installation around it too.
    static List<Path> tools(Map<String, String> variables) {
        return paths(variables, TOOLCHAIN)
                .flatMap(path -> Stream.of("bin", "shims", ".bin").anyMatch(path::endsWith)
                        ? Stream.of(path, path.resolveSibling(""))
                        : Stream.of(path))
                .toList();
    }

    static List<Path> caches(Map<String, String> variables) {
        return paths(variables, CACHE).toList();
    }

    static Stream<Path> paths(Map<String, String> variables, Pattern names) {
        return variables.entrySet().stream()
                .filter(variable -> names.matcher(variable.getKey()).matches())
                .flatMap(variable -> Stream.of(
                        variable.getValue().replaceFirst("^unix:(//|path=)", "").split("[:,]")))
                .filter(value -> value.startsWith("/") && !value.startsWith("//"))
                .flatMap(Variables::path);
    }

    private static Stream<Path> path(String value) {
        try {
            return Stream.of(Path.of(value));
        } catch (InvalidPathException _) {
            return Stream.empty();
        }
    }
}
