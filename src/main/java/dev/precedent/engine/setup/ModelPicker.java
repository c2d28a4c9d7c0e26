package dev.precedent.engine.setup;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.Machine;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// Says which installed model runs use: the one named, else the one selected, else the best that suits.
public final class ModelPicker {
    /// Smaller models rarely finish an edit, so they run only when asked for by name.
    private static final long FEWEST_PARAMETERS = 1_000_000_000;
    /// A model trained on code edits about as well as a general one of this many times its size.
    private static final int CODER_WEIGHT = 3;

    private static final double USABLE_MEMORY = 0.75;
    private static final Pattern CODER = Pattern.compile("(?i)code|devstral");
    private static final Pattern NOT_INSTRUCTED = Pattern.compile("(?i)[:-](base|text)\\b");

    private final Optional<String> named;
    private final Supplier<Optional<String>> selected;
    private final Consumer<String> saveSelected;
    private final Supplier<Machine> machine;

    /// @param named the value of `PRECEDENT_MODEL`
    /// @param selected reads the choice that a person made in an earlier launch
    public ModelPicker(
            @Nullable String named,
            Supplier<Optional<String>> selected,
            Consumer<String> saveSelected,
            Supplier<Machine> machine) {
        this.named = Optional.ofNullable(named).map(String::strip).filter(name -> !name.isEmpty());
        this.selected = selected;
        this.saveSelected = saveSelected;
        this.machine = machine;
    }

    Optional<String> named() {
        return named;
    }

    /// Whether a person named or selected it.
    boolean isChosen(InstalledModel model) {
        return named.isPresent() || selected.get().filter(model::isCalled).isPresent();
    }

    Optional<InstalledModel> pick(ModelHost host) {
        return wanted(host).map(model -> usable(host, model));
    }

    /// Never falls back from a model that `PRECEDENT_MODEL` names: a measurement must not change model unnoticed.
    Optional<InstalledModel> wanted(ModelHost host) {
        List<InstalledModel> models = host.models();
        if (named.isPresent()) {
            return find(models, named.get());
        }
        return selected.get()
                .flatMap(name -> find(models, name))
                .filter(model -> whyUnusable(host, model).isEmpty())
                .or(() -> best(host, models));
    }

    /// If every model would be slow, the least slow one is used until set-up has fetched a quick one.
    private Optional<InstalledModel> best(ModelHost host, List<InstalledModel> models) {
        List<InstalledModel> suitable = bestFirst(models)
                .filter(model -> whyUnsuitable(host, model).isEmpty())
                .toList();
        return suitable.stream()
                .filter(model -> isQuick(host, model))
                .findFirst()
                .or(() -> suitable.stream().min(Comparator.comparingLong(model -> activeSize(host, model))));
    }

    /// Another machine's speed is unknown, but it was chosen to serve its models.
    boolean isQuick(ModelHost host, InstalledModel model) {
        return !host.isLocal() || machine.get().isQuickWith(model.bytes(), activeSize(host, model));
    }

    void select(ModelHost host, InstalledModel model) {
        saveSelected.accept(usable(host, model).name());
    }

    /// A model downloaded from Hugging Face also answers to the name that it has there.
    static Optional<InstalledModel> find(List<InstalledModel> models, String name) {
        return Stream.concat(Stream.of(name), ModelSource.of(name).stream().map(ModelSource::installedName))
                .flatMap(wanted -> models.stream().filter(model -> model.isCalled(wanted)))
                .findFirst();
    }

    static Stream<InstalledModel> bestFirst(List<InstalledModel> models) {
        return models.stream()
                .sorted(Comparator.comparingLong(ModelPicker::merit).reversed().thenComparing(InstalledModel::name));
    }

    /// Why a model is not picked by itself, though a person may still be able to choose it.
    Optional<String> whyUnsuitable(ModelHost host, InstalledModel model) {
        return whyUnusable(host, model)
                .or(() -> when(size(model) < FEWEST_PARAMETERS, "is too small for most tasks"))
                .or(() -> when(isBase(host, model), "is not trained to follow instructions"))
                .or(() ->
                        when(host.isLocal() && !fits(model, machine.get()), "is too large for this machine's memory"));
    }

    static Optional<String> whyUnusable(ModelHost host, InstalledModel model) {
        return when(model.isCloud(), "runs in the cloud, and Precedent keeps your code off it")
                .or(() -> when(!host.traits(model).canChat(), "cannot chat"));
    }

    static boolean isBase(ModelHost host, InstalledModel model) {
        return host.traits(model).base() || NOT_INSTRUCTED.matcher(model.name()).find();
    }

    private static boolean fits(InstalledModel model, Machine machine) {
        return model.bytes() <= machine.memory() * USABLE_MEMORY || machine.holdsOnGpu(model.bytes());
    }

    private static long activeSize(ModelHost host, InstalledModel model) {
        return Math.round(size(model) * host.traits(model).activeShare());
    }

    private static InstalledModel usable(ModelHost host, InstalledModel model) {
        whyUnusable(host, model).ifPresent(reason -> {
            throw PrecedentException.badInput(
                    "The model %s %s. Choose another from `precedent models list`.".formatted(model.name(), reason));
        });
        return model;
    }

    private static long merit(InstalledModel model) {
        return size(model) * (CODER.matcher(model.name()).find() ? CODER_WEIGHT : 1);
    }

    /// A quantized model takes about a byte for each parameter, or less.
    private static long size(InstalledModel model) {
        return model.parameters() > 0 ? model.parameters() : model.bytes();
    }

    private static Optional<String> when(boolean condition, String reason) {
        return condition ? Optional.of(reason) : Optional.empty();
    }
}
