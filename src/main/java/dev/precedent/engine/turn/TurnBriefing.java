package dev.precedent.engine.turn;

import dev.precedent.engine.docs.PassagesByWords;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.learning.recall.CardChoice;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.run.Match;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.RuleCard;
import dev.precedent.prompt.NamedFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// Tells an agent the rules and passages that it does not have yet.
public record TurnBriefing(Vocabulary vocabulary, Supplier<PassagesByWords> docs) {
    /// Under the least that a client takes whole: 2,500 tokens, or 10,000 characters.
    private static final int TOKENS = 1_700;

    private static final int FOR_RULES = 1_100;
    private static final int LONGEST_RULE = 1_000;
    private static final int MOST_FILES_GUESSED = 8;

    /// @param rules those that apply and that the agent now has, whenever it was given them
    /// @param keys what to remember as sent
    record Told(String text, List<Match> rules, List<Reading> docs, List<String> keys) {}

    /// @param tokensTaken by what else the reply says
    Told tell(
            HookEvent event,
            String prompt,
            List<String> files,
            List<RuleCard> cards,
            Set<String> had,
            int tokensTaken,
            Consumer<String> faults) {
        Predicate<String> ownFile = event.editor().rulesFiles().matcher();
        var text = new StringBuilder();
        var rules = new ArrayList<Match>();
        var keys = new ArrayList<String>();
        int leftOut = 0;
        int spent = tokensTaken;
        for (Scored<RuleCard> rule : CardChoice.among(
                cards.stream()
                        .filter(card -> card.source().isEmpty() || !ownFile.test(card.source()))
                        .toList(),
                prompt,
                files,
                vocabulary::terms)) {
            RuleCard card = rule.item();
            String line = line(card);
            String key = event.subagent() + Integer.toHexString(line.hashCode());
            if (!had.contains(key) && !keys.contains(key)) {
                if (spent + Tokens.estimate(line) > FOR_RULES) {
                    leftOut++;
                    continue;
                }
                spent += Tokens.estimate(line);
                text.append(
                                keys.isEmpty()
                                        ? "This project's rules, from Precedent. Follow them; those marked [must] are enforced or set by the team.\n"
                                        : "")
                        .append(line);
                keys.add(key);
            }
            rules.add(new Match(
                    Match.Kind.FOLLOW,
                    card.decisionId().value(),
                    Words.shorten(card.words(), LONGEST_RULE),
                    rule.score(),
                    rule.reason(),
                    card.golden()));
        }
        if (leftOut > 0) {
            text.append("%d more did not fit here. `precedent rules PATH` lists them.\n".formatted(leftOut));
        }
        List<Reading> readings = List.of();
        try {
            readings = files.isEmpty()
                    ? readings
                    : docs.get()
                            .read(
                                    prompt,
                                    files,
                                    key -> had.contains(event.subagent() + key),
                                    Math.max(0, TOKENS - spent));
        } catch (PrecedentException e) {
            // A mistake in the settings must not keep the rules from the agent.
            faults.accept(e.getMessage());
        }
        for (Reading reading : readings) {
            text.append("\nFrom ").append(reading.receipt().path()).append(", which this work must follow:\n");
            reading.passages().forEach(passage -> text.append(passage.headed()).append('\n'));
            PassagesByWords.keys(reading).forEach(key -> keys.add(event.subagent() + key));
        }
        return new Told(text.toString().strip(), rules, readings, keys);
    }

    /// Those that a prompt spells out, or else those whose names it has the words of. Searching their text would take
    /// too long.
    List<String> filesInPlay(String prompt, List<String> all) {
        NamedFiles named = NamedFiles.in(prompt, all);
        if (!named.existing().isEmpty() || !named.missing().isEmpty()) {
            return Stream.concat(named.existing().stream(), named.missing().stream())
                    .toList();
        }
        Set<String> terms = Set.copyOf(vocabulary.terms(prompt));
        List<String> starts = terms.stream()
                .map(term -> term.substring(0, Math.min(3, term.length())))
                .distinct()
                .toList();
        record Guess(String path, List<String> words) {}
        return all.stream()
                .filter(path -> {
                    String name = path.substring(path.lastIndexOf('/') + 1)
                            .toLowerCase(Locale.ROOT)
                            .replace("_", "");
                    return starts.stream().anyMatch(name::startsWith);
                })
                .map(path -> new Guess(
                        path,
                        vocabulary.terms(path.substring(path.lastIndexOf('/') + 1)
                                .replaceFirst("\\..*", "")
                                .replaceAll("[-_]|(?<=\\p{Ll})(?=\\p{Lu})", " "))))
                .filter(guess -> !guess.words().isEmpty() && terms.containsAll(guess.words()))
                .sorted(Comparator.comparingInt(guess -> -guess.words().size()))
                .limit(MOST_FILES_GUESSED)
                .map(Guess::path)
                .toList();
    }

    private static String line(RuleCard card) {
        return "- %s%s%s%s\n"
                .formatted(
                        card.golden() ? "[must] " : "",
                        Words.shorten(card.words(), LONGEST_RULE),
                        card.example().isEmpty()
                                ? ""
                                : " For example: `%s`".formatted(Words.shorten(card.example(), 200)),
                        card.scope().isEmpty() || card.scope().equals(Scope.EVERYWHERE)
                                ? ""
                                : " (in %s)"
                                        .formatted(Words.shorten(card.scope().toString(), 200)));
    }
}
