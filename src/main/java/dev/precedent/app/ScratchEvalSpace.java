package dev.precedent.app;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.eval.EvalSpace;
import dev.precedent.formats.project.FileSettings;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.eval.Sources;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.mongo.ScratchDatabase;
import dev.precedent.search.RememberingEmbedder;
import dev.precedent.workspace.PastRepository;
import dev.precedent.workspace.ScratchFolder;
import dev.precedent.workspace.check.NeededPrograms;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Wires an eval's projects as real ones are wired, on a folder and a database of their own.
final class ScratchEvalSpace implements EvalSpace {
    private static final Logger LOG = LoggerFactory.getLogger(ScratchEvalSpace.class);

    private final Path home;
    private final Path parent;
    private final ScratchFolder folder;
    private final Function<String, ScratchDatabase> databases;
    private final Embedder embedder;
    private final Vocabulary vocabulary;
    private final Syntax syntax;
    private @Nullable ScratchDatabase database;

    ScratchEvalSpace(
            Path home,
            Function<String, ScratchDatabase> databases,
            Embedder embedder,
            Vocabulary vocabulary,
            Syntax syntax) {
        this.syntax = syntax;
        this.home = home;
        this.parent = home.resolve("eval", "scratch");
        this.folder = ScratchFolder.in(parent);
        this.databases = databases;
        this.embedder = new RememberingEmbedder(embedder);
        this.vocabulary = vocabulary;
    }

    private record Built(ScratchFolder folder, Checkout checkout, ProjectSettings settings) implements Specimen {
        @Override
        public void close() {
            folder.delete();
        }
    }

    @Override
    public Specimen build(Sources sources) {
        ScratchFolder own = folder.child();
        Built built = switch (sources) {
            case Sources.Written written -> confined(wire(own, own.createRepository(written)));
            case Sources.Past past -> rebuild(own, past);
        };
        built.settings().trust(built.settings().config());
        return built;
    }

    @Override
    public Scratch open(Specimen specimen, ModelServer models) {
        if (database == null) {
            for (ScratchFolder abandoned : ScratchFolder.abandonedIn(parent)) {
                databases.apply(abandoned.name()).close();
                abandoned.delete();
            }
            database = databases.apply(folder.name());
        }
        database.clear();
        return new OpenProject(
                specimen.checkout(),
                specimen.settings(),
                database.database(),
                models,
                embedder,
                vocabulary,
                syntax,
                folder.root().resolve("home"));
    }

    @Override
    public Parsers parsers() {
        return syntax;
    }

    @Override
    public List<String> missingPrograms(String command) {
        return NeededPrograms.missing(command);
    }

    @Override
    public void close() {
        Cancelled.despite(() -> {
            try {
                Optional.ofNullable(database).ifPresent(ScratchDatabase::close);
                folder.delete();
            } catch (PrecedentException e) {
                LOG.warn("The scratch database is left for a later eval to drop: {}", e.getMessage());
            }
        });
    }

    private Built wire(ScratchFolder own, Path repository) {
        var workspace = new WorkspaceWiring(own.root().resolve("home"), vocabulary);
        Checkout checkout = workspace.checkout(repository);
        return new Built(own, checkout, workspace.settings(checkout));
    }

    /// Whoever allowed a suite was shown its commands, and nothing else.
    private static Built confined(Built built) {
        if (!built.settings().config().confinement().equals(Confinement.STRICT)) {
            throw PrecedentException.badInput(
                    "A suite cannot loosen the confinement of its checks. Remove `confine` from its repository's %s."
                            .formatted(ProjectConfig.FILE_NAME));
        }
        return built;
    }

    /// A past run's checks run again only if they were trusted here: the run may have been a colleague's.
    private Built rebuild(ScratchFolder own, Sources.Past past) {
        PastRepository repository = PastRepository.create(own, past, home);
        Built built = wire(own, repository.root());
        ProjectConfig config = built.settings().config();
        if (!new FileSettings(new WorkspaceWiring(home, vocabulary).checkout(past.checkout()), home).trusts(config)) {
            throw PrecedentException.notFound("Its checks were never trusted in this checkout.");
        }
        repository.link(config.link());
        return built;
    }
}
