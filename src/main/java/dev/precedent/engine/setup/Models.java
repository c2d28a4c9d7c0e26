package dev.precedent.engine.setup;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.setup.ModelSource.InLibrary;
import dev.precedent.engine.setup.ModelSource.OnHub;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.setup.Machine;
import dev.precedent.model.setup.ModelChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The models on the server: listing them, adding to them, and opening the one that runs use.
public final class Models implements ModelServer {
    private static final Pattern NAME = Pattern.compile("\\w[\\w.:/-]{0,199}");

    private final Hosting hosting;
    private final ModelHub hub;
    private final ModelPicker picker;

    public Models(Hosting hosting, ModelHub hub, ModelPicker picker) {
        this.hosting = hosting;
        this.hub = hub;
        this.picker = picker;
    }

    @Override
    public LanguageModel connect() {
        ModelHost host = started();
        return host.open(
                picker.pick(host).orElseThrow(() -> PrecedentException.unavailable(absence() + " " + remedy())),
                hosting.machine().memory());
    }

    /// The model that a run would use now.
    Optional<InstalledModel> current() {
        return hosting.start().flatMap(picker::pick);
    }

    String absence() {
        return picker.named()
                .map(name -> "The model " + name + ", which PRECEDENT_MODEL names, is not installed.")
                .orElse("No suitable model is installed.");
    }

    String remedy() {
        return "Run `precedent setup` to download " + (picker.named().isPresent() ? "it." : "one.");
    }

    /// Downloads a model unless there is one that runs can use.
    void ensure(Progress progress) {
        ModelHost host = hosting.install(progress);
        InstalledModel model =
                picker.pick(host).orElseGet(() -> hosting.adding(progress, () -> provide(host, progress)));
        progress.say("Using the model " + quicker(host, model, progress).describe());
    }

    /// Adds a quick model beside a slow one that nobody chose.
    private InstalledModel quicker(ModelHost host, InstalledModel model, Progress progress) {
        List<ModelSource> suited = OfferedModels.chain(servedOn(Optional.of(host)));
        List<InstalledModel> installed = host.models();
        if (picker.isChosen(model)
                || picker.isQuick(host, model)
                || suited.stream()
                        .anyMatch(source -> ModelPicker.find(installed, source.installedName())
                                .isPresent())) {
            return model;
        }
        progress.say(model.name() + " is slow on this machine");
        try {
            return hosting.adding(progress, () -> downloadFirst(host, suited, progress));
        } catch (PrecedentException e) {
            progress.say(e.getMessage());
            return model;
        }
    }

    List<ModelChoice> list() {
        Optional<ModelHost> host = hosting.start();
        List<InstalledModel> installed = host.map(ModelHost::models).orElse(List.of());
        Stream<ModelChoice> recommended = OfferedModels.recommended(servedOn(host)).stream()
                .filter(entry ->
                        ModelPicker.find(installed, entry.source().label()).isEmpty())
                .map(entry -> new ModelChoice(entry.source().label(), entry.bytes(), false, false, entry.note()));
        return Stream.concat(host.stream().flatMap(server -> choices(server, installed)), recommended)
                .toList();
    }

    ModelChoice pull(String name, Progress progress) {
        List<ModelSource> sources = sources(name);
        return add(progress, host -> downloadFirst(host, sources, progress));
    }

    ModelChoice importFrom(Path source, @Nullable String name, Progress progress) {
        Path weights = source.toAbsolutePath().normalize();
        Weights.check(weights);
        String chosen = name == null ? ModelSource.nameFrom(String.valueOf(weights.getFileName())) : checked(name);
        return add(progress, host -> {
            host.create(chosen, weights, progress);
            return installed(host, chosen);
        });
    }

    void select(String name) {
        ModelHost host = started();
        picker.select(host, installed(host, name.strip()));
    }

    /// Looks once more first: another process may have added a model while this one waited for its turn.
    private InstalledModel provide(ModelHost host, Progress progress) {
        return picker.pick(host).orElseGet(() -> {
            List<ModelSource> sources = picker.named()
                    .map(Models::sources)
                    .orElseGet(() -> OfferedModels.chain(servedOn(Optional.of(host))));
            return selectIfAlone(host, downloadFirst(host, sources, progress));
        });
    }

    private ModelChoice add(Progress progress, Function<ModelHost, InstalledModel> work) {
        ModelHost host = hosting.install(progress);
        InstalledModel model = selectIfAlone(host, hosting.adding(progress, () -> work.apply(host)));
        progress.say("Installed the model " + model.describe());
        return choices(host, List.of(model)).toList().getFirst();
    }

    private InstalledModel downloadFirst(ModelHost host, List<ModelSource> sources, Progress progress) {
        var failures = new ArrayList<PrecedentException>();
        for (ModelSource source : sources) {
            if (!failures.isEmpty()) {
                progress.say(failures.getLast().getMessage());
            }
            try {
                return download(host, source, progress);
            } catch (PrecedentException e) {
                failures.add(e);
            }
        }
        boolean noSuchModel =
                failures.stream().allMatch(failure -> failure.kind() == PrecedentException.Kind.NOT_FOUND);
        String reasons = failures.stream().map(PrecedentException::getMessage).collect(joining(" "));
        throw noSuchModel
                ? PrecedentException.notFound(
                        reasons + " `precedent models list` shows the models that suit this machine.")
                : PrecedentException.unavailable(
                        reasons + " Try again, or bring a model of your own with `precedent models import PATH`.");
    }

    private InstalledModel download(ModelHost host, ModelSource source, Progress progress) {
        switch (source) {
            case InLibrary(String name) -> host.pull(name, progress);
            case OnHub(String repository, String quantization) ->
                hub.borrow(
                        repository,
                        quantization,
                        progress,
                        weights -> host.create(source.installedName(), weights, progress));
        }
        return installed(host, source.installedName());
    }

    /// Someone who adds their only model means to use it, even one that is too small to be picked by itself.
    private InstalledModel selectIfAlone(ModelHost host, InstalledModel model) {
        if (picker.named().isEmpty()
                && picker.pick(host).isEmpty()
                && ModelPicker.whyUnusable(host, model).isEmpty()
                && !ModelPicker.isBase(host, model)) {
            picker.select(host, model);
        }
        return model;
    }

    private Stream<ModelChoice> choices(ModelHost host, List<InstalledModel> models) {
        Optional<InstalledModel> used = picker.wanted(host);
        return ModelPicker.bestFirst(models)
                .map(model -> new ModelChoice(
                        model.name(),
                        model.bytes(),
                        true,
                        used.equals(Optional.of(model)),
                        picker.whyUnsuitable(host, model)
                                .orElseGet(() -> picker.isQuick(host, model)
                                        ? "suits this machine"
                                        : "is slow on this machine")));
    }

    /// A server elsewhere is taken to have a GPU that holds whatever this machine's memory could.
    private Machine servedOn(Optional<ModelHost> host) {
        Machine machine = hosting.machine();
        return host.map(ModelHost::isLocal).orElse(true)
                ? machine
                : new Machine(machine.memory(), machine.cores(), machine.memory() / 2);
    }

    private ModelHost started() {
        return hosting.start()
                .orElseThrow(() -> PrecedentException.unavailable(
                        "Ollama is not installed. Run `precedent setup` to install it and a model."));
    }

    private static InstalledModel installed(ModelHost host, String name) {
        return ModelPicker.find(host.models(), name)
                .orElseThrow(() -> PrecedentException.notFound(
                        "The model %s is not installed. `precedent models list` shows those that are."
                                .formatted(name)));
    }

    private static List<ModelSource> sources(String name) {
        return ModelSource.of(checked(name));
    }

    private static String checked(String typed) {
        String name = typed.strip();
        if (!NAME.matcher(name).matches()) {
            throw PrecedentException.badInput(
                    "\"%s\" is not a model's name. One looks like qwen2.5-coder:7b or HuggingFaceTB/SmolLM2-1.7B-Instruct."
                            .formatted(name));
        }
        if (InstalledModel.isCloudName(name)) {
            throw PrecedentException.badInput(
                    "%s runs in the cloud, and Precedent keeps your code off it. Choose another from `precedent models list`."
                            .formatted(name));
        }
        return name;
    }
}
