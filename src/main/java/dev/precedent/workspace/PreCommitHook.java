package dev.precedent.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.GitHook;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// A marked block at the top of a shell hook. A hook of any other kind is set aside, and called after the block.
public final class PreCommitHook implements GitHook {
    private static final String BEGIN = "# >>> precedent >>>\n";
    private static final String END = "# <<< precedent <<<\n";
    private static final String SHEBANG = "#!/bin/sh\n";
    private static final String EARLIER = "pre-commit.before-precedent";

    /// A hook may go by its own name and look for its neighbours, so it is called from a likeness of its folder.
    private static final String CALL_EARLIER = """
            hooks=$(cd "$(dirname "$0")" && pwd)
            [ -x "$hooks/%s" ] || exit 0
            view=$(mktemp -d "$hooks.XXXXXX") || exit
            trap 'rm -r "$view"' EXIT
            ln -s "$hooks"/* "$view" && ln -sf "$hooks/%1$s" "$view/pre-commit" && "$view/pre-commit" "$@"
            """.formatted(EARLIER);

    private static final Pattern BLOCK = Pattern.compile("(?s)" + BEGIN + ".*?" + END);
    private static final Pattern SHELL = Pattern.compile("#!.*[/ ](ba|da|k|z)?sh( .*)?\n");

    private final Repository repository;

    public PreCommitHook(Path folder, Path home) {
        repository = Repository.around(folder, home.toAbsolutePath().normalize());
    }

    @Override
    public Path install(List<String> launcher) {
        Path hook = file();
        // One byte for each character, so that a hook in any encoding stays as it is.
        String block = new String(block(launcher).getBytes(UTF_8), ISO_8859_1);
        try {
            Files.createDirectories(hook.resolveSibling(""));
            String text = BLOCK.matcher(read(hook)).replaceFirst("");
            Matcher shell = SHELL.matcher(text);
            if (shell.lookingAt() && Files.isExecutable(hook)) {
                return Files.writeString(hook, shell.group() + block + text.substring(shell.end()), ISO_8859_1);
            }
            boolean taken = Files.exists(hook, LinkOption.NOFOLLOW_LINKS);
            if (taken) {
                Files.move(hook, hook.resolveSibling(EARLIER));
            }
            Files.writeString(hook, SHEBANG + block + (taken ? CALL_EARLIER : ""), ISO_8859_1)
                    .toFile()
                    .setExecutable(true, false);
            return hook;
        } catch (FileAlreadyExistsException e) {
            throw PrecedentException.conflict(
                    "%s is in the way. Merge it with the hook beside it, or delete it.".formatted(e.getFile()));
        } catch (IOException e) {
            throw ScratchFolders.failure("write " + hook, e);
        }
    }

    @Override
    public boolean isInstalled() {
        try {
            return BLOCK.matcher(read(file())).find();
        } catch (IOException | PrecedentException _) {
            return false;
        }
    }

    @Override
    public Path remove() {
        Path hook = file();
        try {
            String text = read(hook);
            String rest = BLOCK.matcher(text).replaceFirst("");
            if (rest.equals(text)) {
                return hook;
            }
            if (!rest.equals(SHEBANG) && !rest.equals(SHEBANG + CALL_EARLIER)) {
                return Files.writeString(hook, rest, ISO_8859_1);
            }
            Files.delete(hook);
            if (Files.exists(hook.resolveSibling(EARLIER), LinkOption.NOFOLLOW_LINKS)) {
                Files.move(hook.resolveSibling(EARLIER), hook);
            }
            return hook;
        } catch (IOException e) {
            throw ScratchFolders.failure("write " + hook, e);
        }
    }

    /// The hooks' folder may be committed, so the block must do no harm where Precedent lies elsewhere or nowhere.
    private String block(List<String> launcher) {
        return BEGIN
                + """
                if [ -x %s ]; then
                  PRECEDENT_HOME=%s %s check --staged || exit
                elif command -v precedent >/dev/null; then
                  precedent check --staged || exit
                else
                  echo "Precedent is not installed, so this commit was not checked against its rules." >&2
                fi
                """.formatted(
                                Words.forShell(launcher.getFirst()),
                                Words.forShell(repository.home().toString()),
                                launcher.stream().map(Words::forShell).collect(joining(" ")))
                + END;
    }

    /// What a link leads to is not ours to edit.
    private static String read(Path hook) throws IOException {
        return Files.isRegularFile(hook, LinkOption.NOFOLLOW_LINKS) ? Files.readString(hook, ISO_8859_1) : "";
    }

    /// The last value is the one with which [Git] turns hooks off.
    private Path file() {
        Git git = repository.git();
        List<String> values = git.attempt("config", "-z", "--type=path", "--get-all", "core.hooksPath")
                .entries();
        Path folder = values.size() > 1
                ? repository.root().resolve(values.get(values.size() - 2))
                : repository.sharedGitFolder().resolve("hooks");
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw PrecedentException.conflict(
                    "core.hooksPath is %s, which turns git's hooks off. Unset it, or name a folder.".formatted(folder));
        }
        return folder.resolve("pre-commit").normalize();
    }
}
