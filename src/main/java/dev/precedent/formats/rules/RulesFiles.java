package dev.precedent.formats.rules;

import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Glob;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.project.Secrets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Works out which rules files apply to some files, by looking in the folders above each of them.
///
/// It asks the disk and not git, because `CLAUDE.local.md` is meant to be ignored.
public final class RulesFiles {
    /// How many imports deep Claude Code follows.
    private static final int MOST_HOPS = 4;

    private static final List<String> IMPORTING =
            List.of("CLAUDE.local.md", "CLAUDE.md", ".claude/CLAUDE.md", "GEMINI.md");
    private static final String COPILOT_FILE = ".github/copilot-instructions.md";
    private static final Glob PLAIN = new Glob(
            "{AGENTS.md,AGENTS.override.md,CLAUDE.md,CLAUDE.local.md,GEMINI.md,.cursorrules,.windsurfrules,.clinerules,**/%s}"
                    .formatted(COPILOT_FILE));
    private static final List<RuleFolder> FOLDERS = List.of(
            new RuleFolder(".cursor/rules", "{*.mdc,*.md}", Trigger::ofCursor),
            new RuleFolder(".claude/rules", "*.md", Trigger::ofClaude),
            new RuleFolder(".clinerules", "*.md", Trigger::ofClaude),
            new RuleFolder(".windsurf/rules", "*.md", Trigger::ofWindsurf),
            new RuleFolder(".github/instructions", "*.instructions.md", Trigger::ofCopilot));

    private final RepositoryFiles repository;
    private final Function<String, Optional<String>> texts;

    /// A rules file that applies.
    ///
    /// @param onRequest whether it does so only where the agent finds it relevant
    public record Applying(String path, boolean onRequest) {}

    /// A folder in which a tool keeps rules that each state their own scope.
    private record RuleFolder(String path, String names, Function<FrontMatter, Trigger> trigger) {
        boolean holds(String file) {
            return TextFile.fold(file).contains(path) && new Glob("**/%s/**/%s".formatted(path, names)).matches(file);
        }
    }

    /// @param texts the text of a file in the repository, if it can be read
    public RulesFiles(RepositoryFiles repository, Function<String, Optional<String>> texts) {
        this.repository = repository;
        this.texts = texts;
    }

    /// The rules files among a repository's files.
    public static List<String> among(List<String> paths) {
        return paths.stream()
                .filter(path -> TextFile.isMarkdown(path) && (PLAIN.matches(path) || hasSettings(path)))
                .toList();
    }

    /// Whether a file is a rule whose front matter says when it applies.
    public static boolean hasSettings(String path) {
        return FOLDERS.stream().anyMatch(folder -> folder.holds(path));
    }

    /// Where the instructions of a rules file hold, or nothing if it is none. Of one that its tool leaves to the agent
    /// or to a person to bring in, that is an empty scope.
    public static Optional<Scope> scopeOf(String path, String text) {
        for (RuleFolder rules : FOLDERS) {
            if (rules.holds(path)) {
                String folder = path.substring(0, TextFile.fold(path).lastIndexOf(rules.path()));
                return Optional.of(rules.trigger().apply(FrontMatter.of(text)).scopeIn(folder));
            }
        }
        String folder = RepositoryFiles.folderOf(
                path.replaceFirst("(?i)(?<=^|/)\\.(github/(?=copilot-)|claude/(?=CLAUDE))", ""));
        return Optional.of(new Trigger.Always().scopeIn(folder)).filter(_ -> isPlain(path));
    }

    public static boolean isPlain(String path) {
        return PLAIN.matches(path);
    }

    /// Those of the deepest folder last, each once. With no files, those that apply to the repository as a whole.
    public List<Applying> applyingTo(List<String> files) {
        List<String> paths = files.stream()
                .flatMap(file -> repository.find(file).or(() -> repository.tidy(file)).stream())
                .toList();
        var found = new LinkedHashMap<String, Applying>();
        Stream.concat(paths.stream().flatMap(RulesFiles::foldersAbove), Stream.of(""))
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .flatMap(folder -> in(folder, paths))
                .forEach(rule -> found.merge(rule.path(), rule, (first, again) -> first.onRequest() ? again : first));
        return List.copyOf(found.values());
    }

    private Stream<Applying> in(String folder, List<String> paths) {
        Stream<String> always = Stream.of(
                        agentsFile(folder),
                        withImports(IMPORTING.stream()
                                .flatMap(name -> file(folder + name))
                                .toList()),
                        Stream.of(".cursorrules", ".windsurfrules", ".clinerules")
                                .flatMap(name -> file(folder + name)),
                        file(folder + COPILOT_FILE))
                .flatMap(Function.identity());
        // Globs in a nested folder are written from that folder, or now and then from the root.
        List<String> below = paths.stream()
                .filter(path -> path.startsWith(folder))
                .flatMap(path -> Stream.of(path.substring(folder.length()), path))
                .toList();
        return Stream.concat(
                FOLDERS.stream().flatMap(rules -> scoped(folder, rules, below)),
                always.map(path -> new Applying(path, false)));
    }

    private Stream<Applying> scoped(String folder, RuleFolder rules, List<String> paths) {
        return repository.find(folder + rules.path()).flatMap(repository::inside).filter(Files::isDirectory).stream()
                .flatMap(real -> RepositoryFiles.walk(real).stream())
                .map(repository::nameOf)
                .filter(new Glob(rules.names())::matches)
                .flatMap(path -> texts.apply(path).stream()
                        .flatMap(text -> switch (rules.trigger().apply(FrontMatter.of(text))) {
                            case Trigger.Always _ -> Stream.of(new Applying(path, false));
                            case Trigger.ByGlob globs
                            when paths.stream().anyMatch(globs::covers) -> Stream.of(new Applying(path, false));
                            case Trigger.OnRequest _ -> Stream.of(new Applying(path, true));
                            case Trigger.ByGlob _, Trigger.Manual _ -> Stream.empty();
                        }));
    }

    /// Breadth first, so that each file is reached by its fewest hops and a cycle ends by itself.
    private Stream<String> withImports(List<String> roots) {
        var seen = new HashSet<>(roots);
        var found = new ArrayList<String>();
        List<String> level = roots;
        for (int hop = 0; hop <= MOST_HOPS; hop++) {
            var next = new ArrayList<String>();
            for (String path : level) {
                String text = texts.apply(path).orElse("");
                if (!PathImports.areAllOf(text)) {
                    found.add(path);
                }
                if (TextFile.isMarkdown(path)) {
                    PathImports.in(text).stream()
                            .flatMap(target -> imported(path, target))
                            .filter(imported -> !Secrets.isLikelyAt(imported) && seen.add(imported))
                            .forEach(next::add);
                }
            }
            level = next;
        }
        return found.stream();
    }

    private Stream<String> imported(String from, String target) {
        if (target.startsWith("/") || target.matches("[A-Za-z]:.*")) {
            return repository
                    .named(target)
                    .map(repository::nameOf)
                    .filter(name -> repository.inside(name).isPresent())
                    .stream()
                    .flatMap(this::file);
        }
        return file(RepositoryFiles.folderOf(from) + target);
    }

    private Stream<String> agentsFile(String folder) {
        return Stream.concat(file(folder + "AGENTS.override.md"), file(folder + "AGENTS.md"))
                .limit(1);
    }

    private Stream<String> file(String path) {
        return repository
                .find(path)
                .filter(found ->
                        repository.inside(found).filter(Files::isRegularFile).isPresent())
                .stream();
    }

    /// The folders that hold a path, nearest first and ending with the root.
    private static Stream<String> foldersAbove(String path) {
        return IntStream.iterate(path.length(), end -> end >= 0, end -> end - 1)
                .filter(end -> end == 0 || path.charAt(end - 1) == '/')
                .mapToObj(end -> path.substring(0, end));
    }
}
