package dev.precedent.engine.check;

import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.port.RuleFiles;
import dev.precedent.learning.guard.Guards;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ProjectId;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.turn.RuleCard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// The rules that can be known without the database: what the store last published, the repository's rules file, and
/// that file as a change found it.
public final class KnownRules {
    private final RuleFiles files;
    private final Parsers parsers;
    private final Optional<ProjectId> project;
    private final Map<String, List<SharedRule>> versions = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<SharedRule> published;
    private final String own;

    /// @param strict whether a mistake in the repository's file is thrown, and not only a warning
    public KnownRules(RuleFiles files, Parsers parsers, List<String> marks, boolean strict) {
        this.parsers = parsers;
        this.files = files;
        project = files.projectOf(marks);
        published = files.published(project);
        own = files.ownText().orElse("");
        if (strict) {
            versions.put(own, files.parse(SharedRule.FILE, own));
        }
    }

    public Optional<ProjectId> project() {
        return project;
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /// Those that judge a change.
    ///
    /// @param bases the texts of the rules file that the change cannot have edited
    public List<GuardedRule> guards(List<String> bases) {
        // What the store only has from the committed file is for that file to say, which may just have been pulled.
        Set<SharedRule> followed = project.filter(_ -> !bases.isEmpty()).map(files::lastFollowed).stream()
                .flatMap(this::rulesIn)
                .map(KnownRules::essence)
                .collect(toSet());
        return Stream.concat(
                        published.stream().filter(rule -> !followed.contains(essence(rule))),
                        Stream.concat(
                                rulesIn(own),
                                bases.stream()
                                        .filter(base -> !base.equals(own))
                                        .flatMap(this::rulesIn)
                                        .filter(this::canBeTried)))
                .flatMap(rule -> rule.guarded().stream())
                .distinct()
                .toList();
    }

    /// Likewise, where every line is judged and so no change is.
    List<GuardedRule> guardsAsTheyStand() {
        return guards(own.isEmpty() ? List.of() : List.of(own));
    }

    /// Those that an agent may be told. The file speaks for its rules until the store has followed it.
    public List<RuleCard> cards() {
        String followed = project.map(files::lastFollowed).orElse("");
        List<RuleCard> stored = project.map(files::cards).orElse(List.of());
        if (own.isEmpty() || own.equals(followed)) {
            return stored;
        }
        Set<String> outdated =
                rulesIn(followed).map(rule -> RuleCard.of(rule).words()).collect(toSet());
        return Stream.concat(
                        rulesIn(own).map(RuleCard::of),
                        stored.stream().filter(card -> !outdated.contains(card.words())))
                .toList();
    }

    /// The change that mends a broken file must be able to pass.
    private Stream<SharedRule> rulesIn(String text) {
        return versions
                .computeIfAbsent(text, _ -> {
                    try {
                        return files.parse((text.equals(own) ? "" : "The base's ") + SharedRule.FILE, text);
                    } catch (PrecedentException e) {
                        warnings.add(e.getMessage() + " Its rules were left out.");
                        return List.of();
                    }
                })
                .stream();
    }

    /// So must the change that mends a broken guard.
    private boolean canBeTried(SharedRule rule) {
        try {
            rule.guarded().ifPresent(guarded -> Guards.validate(guarded.guard(), guarded.scope(), parsers));
            return true;
        } catch (PrecedentException _) {
            return false;
        }
    }

    private static SharedRule essence(SharedRule rule) {
        return rule.withId(null).withoutExamples();
    }
}
