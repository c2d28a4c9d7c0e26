package dev.precedent.engine.knowledge.guarding;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.ModelServer;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.guard.CompiledGuard;
import dev.precedent.learning.guard.DiffJudge;
import dev.precedent.learning.guard.Excuses;
import dev.precedent.learning.guard.Guards;
import dev.precedent.learning.guard.drawing.Drawing;
import dev.precedent.learning.guard.drawing.Retries;
import dev.precedent.learning.wording.Wording;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardReach;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.prompt.GuardPrompt;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Request;
import dev.precedent.prompt.Templates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Looks for one rule's guard: it proposes candidates, proves them on the examples and counts what they flag in the
/// repository. It stores nothing.
public final class GuardSearch {
    private static final int SAMPLES_SHOWN = 5;
    private static final int MOST_COUNTED = 6;
    private static final int MODEL_TRIES = 3;
    private static final Logger LOG = LoggerFactory.getLogger(GuardSearch.class);

    private final Tools tools;
    private final Decision rule;
    private final List<ChangedFile> repository;

    /// What a search works with.
    public record Tools(
            LocalChanges files, Parsers parsers, Vocabulary vocabulary, ModelServer models, Templates templates) {}

    public GuardSearch(Tools tools, Decision rule) {
        this.tools = tools;
        this.rule = rule;
        repository = tools.files().select(LineSelection.ALL).files();
    }

    /// The guard for some examples. The model is asked only if code finds none, and there is a good example to test
    /// its answer on.
    ///
    /// @param accepted further lines that it should not flag
    Optional<GuardReach> best(ExampleLanguage language, Samples samples, List<String> accepted) {
        Drawing drawing = drawing(language);
        var passing = new Samples(List.of(), accepted);
        List<Guard> sound = drawing.from(samples).stream()
                .filter(guard -> guard.when() != null || drawing.isSound(guard, passing))
                .toList();
        if (sound.isEmpty()) {
            return samples.good().isEmpty()
                    ? Optional.empty()
                    : fromTheModel(language, samples).stream()
                            .filter(guard -> drawing.isSound(guard, passing))
                            .map(guard -> reach(guard, language))
                            .min(Comparator.comparingInt(GuardReach::existing));
        }
        return Optional.of(likeliest(sound, language));
    }

    /// The same for the rule's own examples, with no model.
    public Optional<GuardReach> byCode() {
        ExampleLanguage language = language();
        return Optional.of(drawing(language).from(rule.samples()))
                .filter(sound -> !sound.isEmpty())
                .map(sound -> likeliest(sound, language));
    }

    private GuardReach likeliest(List<Guard> sound, ExampleLanguage language) {
        GuardReach widest = reach(sound.getFirst(), language);
        // A repository that writes pixels only elsewhere than in the example shows where the rule holds.
        return sound.stream()
                .filter(guard -> widest.existing() > 0 && Drawing.places(guard, widest.guard()))
                .limit(1)
                .map(guard -> reach(guard, language))
                .filter(placed -> placed.existing() == 0)
                .findAny()
                .orElse(widest);
    }

    public Optional<GuardReach> best() {
        return best(language(), rule.samples(), List.of());
    }

    /// The sound guards of code and of the model, the likeliest first.
    public List<GuardReach> all() {
        ExampleLanguage language = language();
        return Stream.concat(
                        drawing(language).from(rule.samples()).stream().limit(MOST_COUNTED),
                        fromTheModel(language, rule.samples()).stream())
                .map(guard -> reach(guard, language))
                .distinct()
                .toList();
    }

    /// A line of a rejected change that the note must be about, with its guard.
    record Culprit(String line, GuardReach reach) {}

    /// For a note that points at no line. The guard must be for code that the note rules out in so many words, or for a
    /// kind of value that the repository has nowhere else in that place.
    Optional<Culprit> culprit(Diff rejected) {
        Wording wording = Wording.of(rule.statement().chosen());
        var banned = new Wording(wording.banned(), wording.wanted());
        record Suspect(String line, Guard guard, ExampleLanguage language) {}
        var suspects = new LinkedHashMap<Guard, Suspect>();
        for (FileDiff file : rejected.only(rule.scope().admitting()).files()) {
            ExampleLanguage language = ExampleLanguage.of(file.path(), tools.parsers());
            Drawing drawing = drawing(language);
            List<String> models = linesWith(wording.wanted().values(), language);
            for (String line : Retries.added(new Diff(List.of(file)))) {
                Stream<Guard> likeTheRepository = models.stream()
                        .filter(good ->
                                Drawing.startAlike(line, good) && wording.bearingOn(good) > wording.bearingOn(line))
                        .limit(1)
                        .flatMap(good -> drawing.from(new Samples(List.of(line), List.of(good))).stream());
                Stream.concat(drawing.suspecting(line).stream(), likeTheRepository)
                        .filter(guard -> Drawing.isForAKindOfValue(guard) || banned.bearingOn(guard.pattern()) > 0)
                        .forEach(guard -> suspects.putIfAbsent(guard, new Suspect(line, guard, language)));
            }
        }
        return suspects.values().stream()
                .limit(MOST_COUNTED)
                .map(suspect -> new Culprit(suspect.line(), reach(suspect.guard(), suspect.language())))
                .filter(culprit -> culprit.reach().existing() == 0
                        || banned.bearingOn(culprit.reach().guard().pattern()) > 0)
                .findFirst();
    }

    public GuardReach reach(Guard guard) {
        Predicate<String> covered = Guards.covering(guard.glob());
        String path = Stream.concat(
                        repository.stream().map(ChangedFile::path),
                        Scope.of(List.of(guard.glob())).specimens().stream())
                .filter(covered.and(rule.scope().admitting()))
                .filter(file -> tools.parsers().tree(file, "").isPresent()
                        && !guard.glob().equals("**"))
                .findFirst()
                .orElseGet(() -> language().path());
        return reach(guard, ExampleLanguage.of(path, tools.parsers()));
    }

    private GuardReach reach(Guard guard, ExampleLanguage language) {
        var judge = new DiffJudge(
                List.of(GuardedRule.trying(guard, rule.curation().scope())), tools.parsers(), Excuses.ALL);
        List<Judgement.Breach> hits = judge.sum(
                        repository.parallelStream().map(judge::judge).toList())
                .violations();
        var compiled = new CompiledGuard(guard);
        Predicate<String> flags = code -> compiled.flags(language.path(), code, tools.parsers());
        Samples samples = guard.reads() == Guard.Reads.PATH ? Samples.NONE : rule.samples();
        return new GuardReach(
                guard.counted(hits.size()),
                hits.size(),
                hits.stream()
                        .limit(SAMPLES_SHOWN)
                        .map(hit -> hit.where().masked())
                        .toList(),
                samples.bad().stream().filter(flags.negate()).toList(),
                samples.good().stream().filter(flags).toList());
    }

    /// Without a model there are simply none.
    private List<Guard> fromTheModel(ExampleLanguage language, Samples samples) {
        if (samples.bad().isEmpty() || tools.parsers().tree(language.path(), "").isEmpty()) {
            return List.of();
        }
        Request<String> request = GuardPrompt.of(
                tools.templates(),
                rule.statement().chosen(),
                samples.bad().getFirst(),
                samples.good().stream().findFirst().orElse(""));
        var guards = new ArrayList<Guard>();
        try {
            LanguageModel model = tools.models().connect();
            for (int step = 0; step < MODEL_TRIES && guards.isEmpty(); step++) {
                if (request.reader().apply(model.complete(request.varied(step).prompt(), _ -> {}))
                        instanceof Parsed.Usable<String>(String pattern)) {
                    Optional.of(new Guard(language.glob(), Guard.Kind.FORBIDDEN, pattern, Guard.Reads.CODE)
                                    .with(Guard.Making.DRAWN))
                            .filter(guard -> drawing(language).isSound(guard, samples))
                            .ifPresent(guards::add);
                }
            }
        } catch (PrecedentException | LanguageModel.PromptTooLong e) {
            LOG.debug("No model proposed a guard: {}", e.getMessage());
        }
        return guards;
    }

    /// The repository's own lines that have what a note asks for.
    private List<String> linesWith(Set<String> values, ExampleLanguage language) {
        Predicate<String> covered = Guards.covering(language.glob());
        return repository.stream()
                .filter(file -> !values.isEmpty() && covered.test(file.path()))
                .flatMap(file -> file.readable().stream())
                .flatMap(String::lines)
                .filter(line -> values.stream().anyMatch(line.toLowerCase(Locale.ROOT)::contains))
                .map(String::strip)
                .distinct()
                .limit(1_000)
                .toList();
    }

    private ExampleLanguage language() {
        return ExampleLanguage.of(rule, repository, tools.parsers());
    }

    private Drawing drawing(ExampleLanguage language) {
        return new Drawing(
                rule.statement().chosen(),
                tools.vocabulary()::terms,
                language.path(),
                language.glob(),
                tools.parsers());
    }
}
