package dev.precedent.workspace.check;

import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/// Recognises the failures that confinement causes, and names the setting that would lift it.
final class Hints {
    private static final Pattern NETWORK = Pattern.compile("""
            (?ix) network\\ is\\ unreachable | ENETUNREACH | EAI_AGAIN | ENOTFOUND | UnknownHost | unknown\\ host
              | failure\\ in\\ name\\ resolution | (could\\ not|couldn't)\\ resolve\\ host | name\\ or\\ service\\ not\\ known
              | no\\ such\\ host | dial\\ tcp | connection\\ refused | ECONNREFUSED | could\\ not\\ transfer\\ artifact""");
    private static final Pattern READ_ONLY = Pattern.compile("(?i)read-only file ?system|EROFS");
    private static final Pattern OUT_OF_REACH =
            Pattern.compile("(?im)^bwrap: |docker\\.sock|docker (daemon|environment)|(open|connect to) (the )?display");
    private static final Pattern NAME = Pattern.compile("\\b[A-Z][A-Z0-9_]{2,}+\\b");

    /// Words that any failure may print.
    private static final Set<String> EVERYDAY = Set.of("PWD", "OLDPWD", "DEBUG", "ENV", "NAME", "HOST", "TMP", "TEMP");

    private Hints() {}

    /// @param withheld the names of the variables that the check did not get
    static Optional<String> of(String output, Confinement confinement, Set<String> withheld) {
        if (OUT_OF_REACH.matcher(output).find()) {
            return hint("If it cannot work that way, write `confine: false`");
        }
        if (READ_ONLY.matcher(output).find()) {
            return hint("If it must write outside the worktree, list the path under `confine.writable`");
        }
        if (!confinement.network() && NETWORK.matcher(output).find()) {
            return hint("If it needs the network or a server on this machine, set `confine.network` to true");
        }
        return NAME.matcher(output)
                .results()
                .map(MatchResult::group)
                .filter(name -> withheld.contains(name) && !EVERYDAY.contains(name))
                .findFirst()
                .flatMap(name -> hint("If it needs %s, list that under `confine.variables`".formatted(name)));
    }

    private static Optional<String> hint(String advice) {
        return Optional.of("The check ran confined. %s in %s.".formatted(advice, ProjectConfig.FILE_NAME));
    }
}
