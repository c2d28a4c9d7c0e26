package dev.precedent.formats.shared;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.engine.port.RuleFiles;
import dev.precedent.formats.RepositoryFiles;
import dev.precedent.formats.StateFolder;
import dev.precedent.formats.TextFile;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Catch;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.turn.RuleCard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/// [RuleFiles] in a checkout and under `rulebooks` in the home. All that is in the home can be made again.
public final class LocalRuleFiles implements RuleFiles {
    private static final String GUARDS = "guards.yaml";
    private static final String CARDS = "rules.json";

    private final Path root;
    private final Path folder;
    private final StateFolder home;

    public LocalRuleFiles(Path root, Path home) {
        this.root = root;
        this.folder = home.resolve("rulebooks");
        this.home = new StateFolder(folder);
    }

    @Override
    public Optional<String> ownText() {
        var repository = new RepositoryFiles(root);
        return repository
                .find(SharedRule.FILE)
                .map(path -> repository
                        .inside(path)
                        .flatMap(this::textOf)
                        .orElseThrow(() -> PrecedentException.badInput(
                                "%s is a link that is broken or leads out of the repository. Put the file itself there."
                                        .formatted(path))));
    }

    @Override
    public Optional<String> textOf(Path file) {
        try {
            return Files.exists(file) ? Optional.of(TextFile.read(file).text()) : Optional.empty();
        } catch (TextFile.Unreadable e) {
            return Optional.of(unicode(file)
                    .filter(_ -> e.isBinary())
                    .orElseThrow(() -> PrecedentException.badInput(file + " " + e.getMessage())));
        }
    }

    /// YAML may be UTF-16, which is how PowerShell saves it.
    private static Optional<String> unicode(Path file) {
        try (var reader = new UnicodeReader(Files.newInputStream(file))) {
            return Files.size(file) > TextFile.LIMIT_MB << 20
                    ? Optional.empty()
                    : Optional.of(TextFile.clean(reader.readAllAsString())).filter(text -> text.indexOf(0) < 0);
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    @Override
    public List<SharedRule> parse(String name, String text) {
        return text.isEmpty()
                ? List.of()
                : RulesReader.read(name, text).stream()
                        .map(RulesReader.Entry::rule)
                        .toList();
    }

    @Override
    public void write(Path file, List<SharedRule> rules) {
        new RepositoryFiles(root).refuseEscape(file);
        Optional<String> earlier = textOf(file);
        String text = RulesWriter.write(rules, file.toString(), earlier.orElse(""));
        try {
            if (!earlier.equals(Optional.of(text))) {
                boolean windows = earlier.isPresent()
                        && Files.readString(file, ISO_8859_1).contains("\r");
                TextFile.replace(file, (windows ? text.replace("\n", "\r\n") : text).getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw PrecedentException.badInput(
                    "%s cannot be written (%s). Check the path and its permissions.".formatted(file, e.getMessage()));
        }
    }

    @Override
    public void publish(ProjectId project, List<String> marks, Supplier<List<Decision>> current) {
        home.exclusively(() -> {
            List<Decision> guarded = current.get();
            for (boolean everywhere : List.of(false, true)) {
                List<SharedRule> rules = guarded.stream()
                        .filter(rule -> rule.placement().allProjects() == everywhere)
                        .map(SharedRule::of)
                        .map(SharedRule::withoutExamples)
                        .toList();
                home.write(
                        (everywhere ? folder : of(project)).resolve(GUARDS),
                        rules.isEmpty() ? "" : RulesWriter.write(rules, GUARDS, ""));
            }
            marks.forEach(mark -> home.write(pointer(mark), project.value()));
            return project;
        });
    }

    @Override
    public void publishCards(ProjectId project, UnaryOperator<List<RuleCard>> current) {
        home.exclusively(() -> {
            home.writeJson(of(project).resolve(CARDS), current.apply(cards(project)));
            return project;
        });
    }

    @Override
    public List<RuleCard> cards(ProjectId project) {
        return home.readJson(of(project).resolve(CARDS), RuleCard[].class)
                .map(List::of)
                .orElse(List.of());
    }

    @Override
    public Optional<ProjectId> projectOf(List<String> marks) {
        return marks.stream()
                .map(mark -> home.read(pointer(mark)))
                .filter(id -> !id.isEmpty())
                .findFirst()
                .map(ProjectId::new);
    }

    @Override
    public List<SharedRule> published(Optional<ProjectId> project) {
        return Stream.concat(project.map(this::of).stream(), Stream.of(folder))
                .map(place -> place.resolve(GUARDS))
                .flatMap(file -> parse(file.toString(), home.read(file)).stream())
                .toList();
    }

    @Override
    public String lastFollowed(ProjectId project) {
        return home.read(of(project).resolve("followed.yaml"));
    }

    @Override
    public void noteFollowed(ProjectId project, String text) {
        home.write(of(project).resolve("followed.yaml"), text);
    }

    @Override
    public void noteCatches(ProjectId project, List<Catch> catches) {
        catches.forEach(caught -> home.write(
                of(project).resolve("catches").resolve(caught.key()),
                caught.decisionId().value()));
    }

    @Override
    public void drainCatches(ProjectId project, Consumer<List<Catch>> taker) {
        List<Path> files = home.filesIn(of(project).resolve("catches"));
        if (!files.isEmpty()) {
            taker.accept(files.stream()
                    .map(file -> new Catch(new DecisionId(home.read(file)), RepositoryFiles.fileName(file)))
                    .toList());
            files.forEach(file -> file.toFile().delete());
        }
    }

    /// An id may come from a shared database, so it names no file as it is.
    private Path of(ProjectId project) {
        return folder.resolve(Id.derivedValue(project.value()));
    }

    private Path pointer(String mark) {
        return folder.resolve("checkouts").resolve(Id.derivedValue(mark));
    }
}
