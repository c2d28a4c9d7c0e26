package dev.precedent.engine.setup;

import dev.precedent.engine.api.Setup;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Health;
import dev.precedent.model.setup.ModelChoice;
import dev.precedent.model.setup.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// Checks and installs the four things that a run needs: git, the database, the model server and a model.
/// It also reports whether checks can be confined.
public final class MachineSetup implements Setup {
    private final Supplier<Part> git;
    private final Supplier<Part> confinement;
    private final Supplier<Part> checkDatabase;
    private final Function<Progress, Part> installDatabase;
    private final Hosting hosting;
    private final Models models;

    public MachineSetup(
            Supplier<Part> git,
            Supplier<Part> confinement,
            Supplier<Part> checkDatabase,
            Function<Progress, Part> installDatabase,
            Hosting hosting,
            Models models) {
        this.git = git;
        this.confinement = confinement;
        this.checkDatabase = checkDatabase;
        this.installDatabase = installDatabase;
        this.hosting = hosting;
        this.models = models;
    }

    @Override
    public Health doctor() {
        return health(checkDatabase.get());
    }

    @Override
    public Health install(Progress progress) {
        Part database = installDatabase.apply(progress);
        models.ensure(progress);
        return health(database);
    }

    @Override
    public List<ModelChoice> models() {
        return models.list();
    }

    @Override
    public ModelChoice pull(String name, Progress progress) {
        return models.pull(name, progress);
    }

    @Override
    public ModelChoice importModel(Path source, @Nullable String name, Progress progress) {
        return models.importFrom(source, name, progress);
    }

    @Override
    public void select(String name) {
        models.select(name);
    }

    @Override
    public boolean modelServerAnswers() {
        return hosting.answers();
    }

    private Health health(Part database) {
        Part server = hosting.check();
        ModelState model = server.ok() ? modelState() : noModel("Unknown until Ollama runs.", server.remedy());
        return new Health(List.of(git.get(), database, server, model.part(), confinement.get()), model.name());
    }

    private ModelState modelState() {
        try {
            return models.current()
                    .map(model -> new ModelState(new Part("model", true, model.describe(), null), model.name()))
                    .orElseGet(() -> noModel(models.absence(), models.remedy()));
        } catch (PrecedentException e) {
            return noModel(e.getMessage(), "Correct or unset PRECEDENT_MODEL, or run `precedent setup`.");
        }
    }

    private static ModelState noModel(String detail, @Nullable String remedy) {
        return new ModelState(new Part("model", false, detail, remedy), null);
    }

    private record ModelState(Part part, @Nullable String name) {}
}
