package dev.precedent.eval;

import static java.util.stream.Collectors.toMap;

import dev.precedent.engine.api.Evals;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Conditions;
import dev.precedent.model.eval.EvalOptions;
import dev.precedent.model.eval.Reach;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.TrialResult;
import dev.precedent.model.eval.Validity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import org.jspecify.annotations.Nullable;

/// Runs, validates and probes suites.
///
/// @param suites reads the suite in a folder, or without one the built-in suite
/// @param projects opens the user's own project around a folder
/// @param spaces makes a scratch space, reporting the database's start
/// @param build fingerprints Precedent's own code and prompts
public record Evaluator(
        Function<Optional<Path>, Suite> suites,
        BiFunction<Path, Progress, ProjectParts> projects,
        Function<Progress, EvalSpace> spaces,
        EvalStore store,
        ModelServer models,
        Supplier<String> build)
        implements Evals {
    @Override
    public Suite suite(@Nullable Path folder) {
        return suites.apply(Optional.ofNullable(folder));
    }

    @Override
    public Suite replay(Path folder, int count, Progress progress) {
        return new Replays(projects.apply(folder, progress)).latest(count);
    }

    @Override
    public Results run(Suite suite, EvalOptions options, Watcher watcher) {
        List<Case> chosen = options.filter().from(suite);
        try (EvalSpace space = spaces.apply(watcher.preparing())) {
            var cases = new ArrayList<Case>();
            var skipped = new ArrayList<Results.Omission>();
            chosen.forEach(given -> obstacle(space, given)
                    .ifPresentOrElse(
                            reason -> skipped.add(new Results.Omission(given.id(), null, reason)),
                            () -> cases.add(given)));
            if (cases.isEmpty()) {
                throw PrecedentException.unavailable("None of the cases can run here. %s: %s"
                        .formatted(
                                skipped.getFirst().caseId(), skipped.getFirst().reason()));
            }
            LanguageModel model = models.connect();
            var conditions = new Conditions(
                    suite.name(), model.name(), model.facts().contextTokens(), options.seed(), build.get());

            var start = new Results(
                    conditions,
                    options.arms(),
                    cases.size() * options.arms().size(),
                    finished(conditions, cases, options),
                    List.copyOf(skipped),
                    store.folder(conditions));
            watcher.began(start);
            Results results = new Evaluation(space, store, suite, options, model, watcher).complete(cases, start);
            if (!results.trials().isEmpty()) {
                store.keepLatest(results);
            }
            return results;
        }
    }

    @Override
    public List<Validity> validate(Suite suite, CaseFilter filter, Progress progress) {
        List<Case> cases = filter.from(suite);
        try (EvalSpace space = spaces.apply(progress)) {
            var done = new AtomicInteger();
            return cases.stream()
                    .gather(Gatherers.mapConcurrent(Runtime.getRuntime().availableProcessors(), (Case given) -> {
                        Validity validity = validate(space, given);
                        progress.report("Validating " + suite.name(), done.incrementAndGet(), cases.size());
                        return validity;
                    }))
                    .toList();
        }
    }

    @Override
    public List<Reach> reach(Suite suite, CaseFilter filter, Progress progress) {
        List<Case> cases = filter.from(suite);
        var reaches = new ArrayList<Reach>();
        try (EvalSpace space = spaces.apply(progress)) {
            for (Case given : cases) {
                reaches.add(naming(given, () -> {
                    try (EvalSpace.Specimen specimen = space.build(given.sources());
                            EvalSpace.Scratch project = space.open(specimen, models)) {
                        // A brief fails, as a run would, if a required doc is missing.
                        var _ = project.session().briefs().brief(given.task(), List.of(), 1);
                        new Teacher(project).teach(suite, given);
                        return Reaches.of(given, project);
                    }
                }));
                progress.report("Teaching and recalling", reaches.size(), cases.size());
            }
        }
        return List.copyOf(reaches);
    }

    @Override
    public Optional<Results> latest() {
        return store.latest();
    }

    /// Says which case a mistake in a suite is in.
    static <T> T naming(Case given, Supplier<T> work) {
        try {
            return work.get();
        } catch (PrecedentException | Worktree.Refused e) {
            if (e instanceof PrecedentException known && known.kind() == PrecedentException.Kind.UNAVAILABLE) {
                throw e;
            }
            throw new PrecedentException(
                    PrecedentException.Kind.BAD_INPUT, "In the case %s: %s".formatted(given.id(), e.getMessage()), e);
        }
    }

    /// The stored results that still stand: a case that has changed since is tried again.
    private List<TrialResult> finished(Conditions conditions, List<Case> cases, EvalOptions options) {
        Map<String, String> fingerprints = cases.stream().collect(toMap(Case::id, Case::fingerprint));
        Predicate<TrialResult> wanted = trial ->
                options.arms().contains(trial.arm()) && trial.fingerprint().equals(fingerprints.get(trial.caseId()));
        if (options.fresh()) {
            store.forget(conditions, wanted);
        }
        var latest = new LinkedHashMap<String, TrialResult>();
        store.trials(conditions).stream()
                .filter(wanted)
                .forEach(trial -> latest.put(trial.arm() + " " + trial.caseId(), trial));
        return List.copyOf(latest.values());
    }

    private static Validity validate(EvalSpace space, Case given) {
        Optional<String> obstacle = obstacle(space, given);
        if (obstacle.isPresent()) {
            return new Validity(given.id(), List.of(), obstacle.get());
        }
        return naming(given, () -> {
            try (EvalSpace.Specimen specimen = space.build(given.sources());
                    var grader = new Grader(given, specimen, space.parsers())) {
                return new Validity(given.id(), new Validator(given, grader).problems(), "");
            }
        });
    }

    private static Optional<String> obstacle(EvalSpace space, Case given) {
        List<String> missing = given.commands().stream()
                .flatMap(command -> space.missingPrograms(command).stream())
                .distinct()
                .toList();
        return missing.isEmpty()
                ? Optional.empty()
                : Optional.of("Its checks need %s, which is not on the PATH.".formatted(String.join(" and ", missing)));
    }
}
