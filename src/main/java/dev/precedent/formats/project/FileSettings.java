package dev.precedent.formats.project;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.Checkout;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.adr.AdrFolders;
import dev.precedent.formats.rules.RulesFiles;
import dev.precedent.model.AgentId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.Project;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.model.project.Roster;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/// A project's settings, read from its files at every call.
public final class FileSettings implements ProjectSettings {
    private static final String MISSPELT = "precedent.yml";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Checkout checkout;
    private final ProjectFolder folder;
    private final Trust trust;

    public FileSettings(Checkout checkout, Path home) {
        this.checkout = checkout;
        this.folder = new ProjectFolder(checkout.project().root());
        this.trust = new Trust(
                home,
                checkout.project().root(),
                () -> List.of(
                        checkout.ancestry().plainIds().getFirst().value(),
                        checkout.ancestry().madeAt().toString()),
                () -> checkout.obstacleToConfinement().isEmpty());
    }

    @Override
    public Project project() {
        return checkout.project();
    }

    @Override
    public ProjectConfig config() {
        return read().config();
    }

    @Override
    public Roster roster() {
        return AgentFiles.of(folder);
    }

    @Override
    public List<String> suggestedTasks() {
        return read().suggestedTasks();
    }

    @Override
    public boolean trusted() {
        return trust.covers(config());
    }

    @Override
    public String describeConfinement(ProjectConfig shown) {
        return shown.confinement().describe(checkout.obstacleToConfinement());
    }

    /// Whether these checks and links were ever trusted in this checkout.
    public boolean trusts(ProjectConfig earlier) {
        return trust.covers(earlier);
    }

    @Override
    public void trust(ProjectConfig shown) {
        try {
            trust.add(shown);
        } catch (IOException e) {
            throw unwritable("the record of trust", e);
        }
    }

    @Override
    public Proposal propose() {
        List<String> paths = checkout.files();
        List<String> adrFolders = AdrFolders.among(project().root(), paths);
        List<String> rulesFiles = RulesFiles.among(paths);
        var checks = new CheckFinder(folder, paths);
        List<String> unclaimed = paths.stream()
                .filter(path -> !rulesFiles.contains(path)
                        && adrFolders.stream().noneMatch(adrs -> path.startsWith(adrs + "/")))
                .toList();
        var config = new ProjectConfig(
                checks.commands(),
                checks.links(),
                DocFinder.among(unclaimed, folder),
                ProjectConfig.EMPTY.checkTimeout());
        return new Proposal(
                config, ConfigFile.render(config), adrFolders, rulesFiles, folder.has(ProjectConfig.FILE_NAME));
    }

    @Override
    public boolean write(Proposal proposal) {
        try {
            if (folder.has(ProjectConfig.FILE_NAME)) {
                return false;
            }
            Files.writeString(
                    project().root().resolve(ProjectConfig.FILE_NAME), proposal.yaml(), StandardOpenOption.CREATE_NEW);
            return true;
        } catch (FileAlreadyExistsException _) {
            return false;
        } catch (IOException e) {
            throw unwritable(ProjectConfig.FILE_NAME, e);
        }
    }

    @Override
    public synchronized void setRequiredDocs(AgentId agent, List<String> docs) {
        Roster roster = roster();
        AgentId id = roster.require(agent).id();
        List<String> wanted = docs.stream()
                .map(String::strip)
                .filter(doc -> !doc.isEmpty())
                .distinct()
                .toList();
        if (wanted.equals(config().requiredDocs().getOrDefault(id, List.of()))) {
            return;
        }
        try {
            Path file = folder.locate(ProjectConfig.FILE_NAME);
            String exact = Files.exists(file) ? Files.readString(file) : "";
            String mark = exact.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
            String edited = ConfigFile.withRequiredDocs(exact.substring(mark.length()), roster, id, wanted);
            TextFile.replace(file, (mark + edited).getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw unwritable(ProjectConfig.FILE_NAME, e);
        }
    }

    private ConfigFile read() {
        Optional<String> text = folder.text(ProjectConfig.FILE_NAME);
        if (text.isEmpty() && folder.has(MISSPELT)) {
            throw PrecedentException.badInput("Rename %s to %s.".formatted(MISSPELT, ProjectConfig.FILE_NAME));
        }
        return ConfigFile.parse(text.orElse(""), roster());
    }

    private static PrecedentException unwritable(String what, IOException cause) {
        return PrecedentException.unavailable(
                "Cannot write %s (%s). Check its folder's permissions.".formatted(what, cause.getMessage()), cause);
    }
}
