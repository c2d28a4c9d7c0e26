package dev.precedent.learning.routing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.learning.Bm25;
import dev.precedent.model.AgentId;
import dev.precedent.model.knowledge.Embedding;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// A roster's experts, ready to be scored against a text. Each gets the sum of four signals: the nearness of its
/// domain,
/// shared words, its share of the files, and its closest decision that somebody placed.
public final class ExpertScores {
    private static final double WORDS = 0.02;
    private static final double FILES = 0.4;

    /// The least that the architecture expert scores, so that it takes what resembles no domain.
    private static final double FITS_NO_DOMAIN = 0.18;

    private static final String BY_DEFAULT = "takes what fits no other domain";

    /// Turns scores into shares of 1: an expert that leads another by this much is e times as likely.
    private static final double TEMPERATURE = 0.1;

    /// The start of a text names its subject, and the words of a whole page would drown every other signal.
    private static final int MOST_TERMS = 30;

    private static final int MOST_FILES = 20;
    private static final Pattern AROUND_A_PATH = Pattern.compile("[\\s\"'`(),;:!?]+|\\.(?!\\S)");
    private static final Pattern PATH = Pattern.compile("\\w[./]\\w");

    private final Roster roster;
    private final Function<String, List<String>> terms;
    private final List<Profile> profiles = new ArrayList<>();
    private final Bm25 words = new Bm25();

    /// An expert's description and examples, as the sum of their vectors.
    private record Profile(AgentId agent, Embedding sum, int texts) {}

    /// One part of an expert's score.
    private record Signal(double strength, String reason) {}

    /// Embeds every description and example, so keep it for as long as the roster stays the same.
    public ExpertScores(Roster roster, Function<String, List<String>> terms, Function<String, Embedding> embed) {
        this.roster = roster;
        this.terms = terms;
        for (AgentDefinition expert : roster.experts()) {
            Embedding description = embed.apply(expert.description());
            float[] sum = description.vector().clone();
            expert.examples()
                    .forEach(example -> Embedding.add(sum, embed.apply(example).vector(), 1));
            words.add(
                    profiles.size(),
                    terms.apply(String.join(
                            "\n", expert.domain(), expert.description(), String.join("\n", expert.examples()))));
            profiles.add(new Profile(
                    expert.id(),
                    new Embedding(description.model(), sum),
                    1 + expert.examples().size()));
        }
    }

    public Roster roster() {
        return roster;
    }

    /// Every expert, the likeliest first, with scores that add up to 1.
    public List<Scored<AgentId>> rank(String text, Embedding embedding, List<String> files, Experience experience) {
        List<String> subject =
                terms.apply(text).stream().distinct().limit(MOST_TERMS).toList();
        float[] byWords = words.scores(subject);
        // The model gives even a text that says nothing a vector, which would favour some expert at random.
        float[] meaning = subject.isEmpty() ? new float[embedding.vector().length] : embedding.vector();
        Map<AgentId, Signal> byFiles = byFiles(text, files);
        Map<AgentId, Experience.Pull> pulls = experience.pulls(meaning);
        var odds = new ArrayList<Scored<AgentId>>();
        for (int i = 0; i < profiles.size(); i++) {
            AgentId agent = profiles.get(i).agent();
            List<Signal> signals = Stream.of(
                            Optional.of(byDomain(profiles.get(i), meaning, byWords[i], experience)),
                            Optional.ofNullable(byFiles.get(agent)),
                            Optional.ofNullable(pulls.get(agent)).map(ExpertScores::byPrecedent))
                    .flatMap(Optional::stream)
                    .sorted(Comparator.comparingDouble(Signal::strength).reversed())
                    .toList();
            double score = signals.stream().mapToDouble(Signal::strength).sum();
            odds.add(new Scored<>(
                    agent,
                    Math.exp(score / TEMPERATURE),
                    signals.stream().map(Signal::reason).collect(joining("; "))));
        }
        double total = odds.stream().mapToDouble(Scored::score).sum();
        return odds.stream()
                .sorted(Comparator.comparingDouble(expert -> -expert.score()))
                .map(expert -> new Scored<>(expert.item(), expert.score() / total, expert.reason()))
                .toList();
    }

    /// The experts whose domain some work lies in: the owners of its files, and the likeliest by its text, unless
    /// that is the one that takes what fits no other.
    public Set<AgentId> concerned(String text, Embedding embedding, List<String> files, Experience experience) {
        return Stream.concat(
                        files.stream()
                                .limit(MOST_FILES)
                                .flatMap(path -> roster.owner(path).stream())
                                .map(AgentDefinition::id),
                        rank(text, embedding, List.of(), experience).stream()
                                .limit(1)
                                .filter(lead -> !lead.item().equals(AgentId.ARCHITECTURE))
                                .map(Scored::item))
                .collect(toSet());
    }

    private static Signal byDomain(Profile profile, float[] meaning, double byWords, Experience experience) {
        float[] centre = experience.centre(profile.agent(), profile.sum().vector(), profile.texts());
        double cosine = Embedding.dot(meaning, centre);
        double strength = cosine + WORDS * byWords;
        return profile.agent().equals(AgentId.ARCHITECTURE) && strength < FITS_NO_DOMAIN
                ? new Signal(FITS_NO_DOMAIN, BY_DEFAULT)
                : new Signal(strength, Math.round(100 * Math.max(0, cosine)) + "% like its usual work");
    }

    /// Each owner's share of the files, those that the text names included.
    private Map<AgentId, Signal> byFiles(String text, List<String> files) {
        Stream<String> named =
                AROUND_A_PATH.splitAsStream(text.replace('\\', '/')).filter(PATH.asPredicate());
        List<Map.Entry<AgentId, String>> owned = Stream.concat(files.stream(), named)
                .distinct()
                .limit(MOST_FILES)
                .flatMap(path -> roster.owner(path).map(owner -> Map.entry(owner.id(), path)).stream())
                .toList();
        return owned.stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        file -> new Signal(FILES / owned.size(), "owns " + file.getValue()),
                        (first, next) -> new Signal(first.strength() + next.strength(), first.reason())));
    }

    private static Signal byPrecedent(Experience.Pull pull) {
        return new Signal(
                pull.strength(),
                "was given the similar decision " + pull.decision().decisionId().abbreviated());
    }
}
