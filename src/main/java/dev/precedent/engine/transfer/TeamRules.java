package dev.precedent.engine.transfer;

import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Glob;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Keeps the store in step with the repository's rules file, and writes that file.
///
/// The file wins only where it has changed since this home last took it in. So what a person has demoted or narrowed
/// here stays, until a teammate changes that very rule.
public final class TeamRules {
    private static final Logger LOG = LoggerFactory.getLogger(TeamRules.class);
    private static final Source FROM_THE_FILE = new Source(Source.Kind.IMPORT, SharedRule.FILE);

    private final Project project;
    private final Intake intake;
    private final RuleFiles files;
    private final LocalChanges checkout;

    public TeamRules(Project project, Intake intake, RuleFiles files, LocalChanges checkout) {
        this.checkout = checkout;
        this.project = project;
        this.intake = intake;
        this.files = files;
    }

    static boolean isOne(Path file) {
        return Files.isRegularFile(file) && new Glob("*.{yaml,yml}").matches(String.valueOf(file.getFileName()));
    }

    /// A branch that has no such file changes nothing, and nor does a file with a mistake, which `check` names.
    public synchronized void follow() {
        try {
            files.ownText().ifPresent(text -> {
                String last = files.lastFollowed(project.id());
                if (!text.equals(last)) {
                    take(
                            files.parse(SharedRule.FILE, text),
                            files.parse(SharedRule.FILE, last),
                            last.isEmpty(),
                            FROM_THE_FILE);
                    files.noteFollowed(project.id(), text);
                }
            });
        } catch (PrecedentException e) {
            LOG.warn("Could not follow {}: {}", SharedRule.FILE, e.getMessage());
        }
    }

    synchronized Transfers.Imported importFrom(Path file) {
        String name = project.root().resolve(SharedRule.FILE).equals(file) ? SharedRule.FILE : file.toString();
        try {
            List<SharedRule> rules = files.parse(name, files.textOf(file).orElse(""));
            int changed = take(rules, List.of(), true, new Source(Source.Kind.IMPORT, name));
            return new Transfers.Imported(changed, rules.size() - changed, 0, List.of());
        } catch (PrecedentException e) {
            return new Transfers.Imported(0, 0, 0, List.of(new Transfers.Skipped(name, e.getMessage())));
        }
    }

    /// The file's own order, ids and rules on trial are kept, and new rules go last.
    synchronized int export(Path file) {
        List<SharedRule> earlier =
                files.parse(file.toString(), files.textOf(file).orElse(""));
        earlier.forEach(TeamRules::validate);
        follow();
        List<Decision> all = intake.all().stream().sorted(Decision.OLDEST_FIRST).toList();
        var stored = new Stored(all, project.id());
        var rules = new LinkedHashMap<DecisionId, SharedRule>();
        for (SharedRule entry : earlier) {
            stored.find(entry)
                    .filter(rule -> rule.isCurrent() && (rule.golden() || !entry.golden()))
                    .ifPresent(rule -> rules.putIfAbsent(
                            rule.decisionId(), SharedRule.of(rule).withId(entry.id())));
        }
        all.stream()
                .filter(rule -> rule.golden() && rule.isCurrent())
                .forEach(rule -> rules.putIfAbsent(rule.decisionId(), SharedRule.of(rule)));
        files.write(file, List.copyOf(rules.values()));
        // Its own export is no news to the store, least of all the rules that it left out.
        if (file.equals(project.root().resolve(SharedRule.FILE))) {
            files.ownText().ifPresent(text -> files.noteFollowed(project.id(), text));
        }
        return rules.size();
    }

    /// Returns how many rules were added or changed.
    private int take(List<SharedRule> rules, List<SharedRule> earlier, boolean firstSight, Source source) {
        rules.forEach(TeamRules::validate);
        var stored = new Stored(intake.all(), project.id());
        Map<DecisionId, SharedRule> last = new HashMap<>();
        earlier.forEach(entry -> stored.find(entry).ifPresent(rule -> last.put(rule.decisionId(), entry)));
        var missing = new ArrayList<SharedRule>();
        var changes = new ArrayList<Intake.Revising>();
        for (SharedRule entry : rules) {
            stored.find(entry)
                    .ifPresentOrElse(
                            rule -> {
                                SharedRule before = last.remove(rule.decisionId());
                                if (before == null ? !isOld(entry, rule, firstSight) : !before.equals(entry)) {
                                    changes.add(new Intake.Revising(
                                            rule.decisionId(),
                                            "changed in " + source.ref(),
                                            now -> merged(now, before == null ? SharedRule.of(now) : before, entry)));
                                }
                            },
                            () -> missing.add(entry));
        }
        int changed = changes.size() + missing.size();
        // Another branch, or an export that was thrown away, never had the person's own rule to take out.
        last.values()
                .removeIf(entry -> entry.id() != null
                        && stored.find(entry)
                                .filter(rule -> !rule.origin().source().equals(source))
                                .isPresent()
                        && !checkout.everShared(entry.decisionId().value()));
        String removed = "taken out of " + source.ref();
        last.keySet()
                .forEach(id -> changes.add(new Intake.Revising(
                        id, removed, rule -> rule.with(rule.curation().withGolden(false)))));
        intake.revise(changes, Progress.SILENT);
        // In a step of its own, since no import may end a golden rule that has a guard.
        intake.revise(
                last.keySet().stream()
                        .map(id -> new Intake.Revising(
                                id,
                                removed,
                                rule -> rule.origin().source().equals(source)
                                        ? rule.with(rule.curation().withDeleted(true))
                                        : rule))
                        .toList(),
                Progress.SILENT);
        add(missing, SharedRule::decisionId, source);
        if (!missing.isEmpty()) {
            var now = new Stored(intake.all(), project.id());
            add(
                    missing.stream().filter(entry -> now.find(entry).isEmpty()).toList(),
                    entry -> entry.decisionId().copiedInto(project.id()),
                    source);
        }
        return changed;
    }

    /// With nothing to compare the file with, a version that the store has left behind is no news.
    private boolean isOld(SharedRule entry, Decision rule, boolean firstSight) {
        Predicate<Decision> says = version ->
                version.isCurrent() && SharedRule.of(version).withId(entry.id()).equals(entry);
        return says.test(rule)
                || (firstSight
                        && intake.history(rule.decisionId()).stream()
                                .anyMatch(past ->
                                        says.test(rule.with(past.statement()).with(past.curation()))));
    }

    /// Takes each part that differs between the file's two versions.
    private static Decision merged(Decision rule, SharedRule before, SharedRule now) {
        Curation own = rule.curation();
        Curation curation = (own.supersededBy() == null ? own.affirmed() : own)
                .withGolden(before.golden() == now.golden() ? own.golden() : now.golden())
                .withScope(before.scope().equals(now.scope()) ? own.scope() : now.scope())
                .withSamples(before.samples().equals(now.samples()) ? own.samples() : now.samples())
                .withGuard(Objects.equals(before.guard(), now.guard()) ? own.guard() : now.guard());
        return rule.with(curation)
                .with(before.statement().equals(now.statement()) ? rule.statement() : now.statement());
    }

    private void add(List<SharedRule> entries, Function<SharedRule, DecisionId> id, Source source) {
        intake.add(
                entries.stream()
                        .map(entry -> new Intake.Draft(
                                id.apply(entry),
                                entry.statement(),
                                source,
                                null,
                                Curation.declared(DecisionStatus.ACTIVE)
                                        .withGolden(entry.golden())
                                        .withScope(entry.scope())
                                        .withSamples(entry.samples())
                                        .withGuard(entry.guard())))
                        .toList(),
                Progress.SILENT);
    }

    private static void validate(SharedRule entry) {
        try {
            Optional.ofNullable(entry.guard()).ifPresent(Guards::validate);
        } catch (PrecedentException e) {
            throw PrecedentException.badInput("The rule “%s” cannot be enforced. %s"
                    .formatted(Words.shorten(entry.statement().chosen(), 80), e.getMessage()));
        }
    }

    /// Finds an entry's decision by its id, or else by its words.
    private static final class Stored {
        private final Map<DecisionId, Decision> byId = new HashMap<>();
        private final Map<String, Decision> byWords = new HashMap<>();
        private final ProjectId project;

        Stored(List<Decision> all, ProjectId project) {
            this.project = project;
            for (Decision rule : all) {
                byId.put(rule.decisionId(), rule);
                byWords.merge(
                        SharedRule.of(rule).statement().identity(),
                        rule,
                        (first, next) -> first.isCurrent() ? first : next);
            }
        }

        Optional<Decision> find(SharedRule entry) {
            return Optional.ofNullable(byId.get(entry.decisionId()))
                    .or(() -> Optional.ofNullable(byId.get(entry.decisionId().copiedInto(project))))
                    .or(() -> Optional.ofNullable(byWords.get(entry.statement().identity())));
        }
    }
}
