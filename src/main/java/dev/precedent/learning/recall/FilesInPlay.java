package dev.precedent.learning.recall;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.learning.guard.Guards;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.Placement;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/// The files that a task is about. A rule that a person taught on such files is likelier to apply than its words say.
public final class FilesInPlay {
    public static final FilesInPlay NONE = new FilesInPlay(List.of(), Set.of());

    /// Extensions whose files follow the same rules. Any other extension is a kind of its own.
    private static final Map<String, String> KINDS = Stream.of(
                    "css scss sass less styl pcss",
                    "js mjs cjs ts mts cts jsx tsx vue svelte",
                    "html htm",
                    "java kt",
                    "c h cc cpp hpp",
                    "yaml yml")
            .flatMap(kind -> Stream.of(kind.split(" ")).map(extension -> Map.entry(extension, kind)))
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final String GUARDED = "guarded";

    private final List<String> paths;
    private final Set<String> kinds;
    private final Set<AgentId> owners;

    /// What connects a decision with the files.
    enum Tie {
        NONE(0),
        /// A person stated, promoted or routed it, with no files, and it belongs to the expert that owns one of these.
        OWNER(0.1),
        /// It was taught on a file of the same kind, or its guard covers one of these.
        KIND(0.2);

        /// What it adds to a match when matches are ranked.
        final double bonus;

        Tie(double bonus) {
            this.bonus = bonus;
        }
    }

    private FilesInPlay(List<String> paths, Set<AgentId> owners) {
        this.paths = paths;
        this.kinds = paths.stream().map(FilesInPlay::kind).collect(toSet());
        this.owners = owners;
    }

    public static FilesInPlay of(List<String> paths, Roster roster) {
        return new FilesInPlay(
                paths,
                paths.stream()
                        .flatMap(path -> roster.owner(path).stream())
                        .map(AgentDefinition::id)
                        .collect(toSet()));
    }

    Tie tie(Decision decision) {
        if (!decision.isTaught()) {
            return Tie.NONE;
        }
        Guard guard = decision.curation().guard();
        if (guard != null && paths.stream().anyMatch(path -> Guards.covers(guard, path))) {
            return Tie.KIND;
        }
        List<String> taughtOn = decision.origin().files();
        if (taughtOn.isEmpty()) {
            // An expert holds hundreds of imported records, and most have nothing to do with its files.
            boolean meant = decision.isMeant() || decision.placement().routedBy() == Placement.RoutedBy.PERSON;
            return meant && owners.contains(decision.agent()) ? Tie.OWNER : Tie.NONE;
        }
        return taughtOn.stream().map(FilesInPlay::kind).anyMatch(kinds::contains) ? Tie.KIND : Tie.NONE;
    }

    /// A decision can be tied to these files only if it has one of these labels.
    Set<String> labels() {
        return paths.isEmpty()
                ? Set.of()
                : Stream.of(Stream.of(GUARDED), kinds.stream(), owners.stream().map(AgentId::value))
                        .flatMap(labels -> labels)
                        .collect(toSet());
    }

    static List<String> labels(Decision decision) {
        if (!decision.isTaught()) {
            return List.of();
        }
        List<String> files = decision.origin().files();
        return Stream.concat(
                        files.isEmpty()
                                ? Stream.of(decision.agent().value())
                                : files.stream().map(FilesInPlay::kind),
                        Stream.ofNullable(decision.curation().guard()).map(_ -> GUARDED))
                .toList();
    }

    /// A file without an extension, such as `Dockerfile`, is known by its name.
    private static String kind(String path) {
        String extension = path.substring(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1)
                .toLowerCase(Locale.ROOT);
        return KINDS.getOrDefault(extension, extension);
    }
}
