package dev.precedent.formats.project;

import dev.precedent.formats.TextFile;
import dev.precedent.model.AgentId;
import java.text.Normalizer;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Works out which of a repository's docs belong to which expert, from their names, titles and folders.
final class DocFinder {
    /// Each doc that an agent must read costs time on every task.
    private static final int MOST_PER_AGENT = 3;

    private static final int MOST_OPENED = 1_000;
    private static final int FEWEST_VARIABLES = 5;
    private static final AgentId THEME = new AgentId("theme-system-agent");

    private static final List<Topic> TOPICS = List.of(
            new Topic(
                    THEME,
                    "design (system|tokens?|guide\\w*|language)|styling|styles|them(es?|ing)|s?css|sass|colou?rs|typography|brand(ing)?|tailwind"),
            new Topic(
                    AgentId.ARCHITECTURE,
                    "architecture|conventions?|(project|code|folder) structure|cod(e|ing) (style|standards?|guidelines)"),
            new Topic(new AgentId("component-agent"), "components?|ui|accessibility|a11y|forms|storybook"),
            new Topic(new AgentId("state-agent"), "state( management)?|stores?|redux|ngrx|vuex|pinia|mobx|zustand"),
            new Topic(new AgentId("api-agent"), "apis?|rest|graphql|endpoints?|openapi|data fetching"));

    private static final Pattern NOT_GUIDANCE = Pattern.compile("""
            (?ix) (^|/)(node_modules|vendor|third_party|dist|tests?|__tests__|fixtures|examples?|blog|i18n|locales?|plans?
                       |archived?|agent-docs|versioned_docs|\\.[^/]+)/
            | (^|/)(change(log|s)|history|releases?|licen[cs]e|migrat)[^/]*(/|$) | template | deprecated | legacy""");
    private static final Pattern TOKEN_FILE = Pattern.compile(
            "(?i)(^|[/_.-])(variables|variable|vars|tokens|theme|colou?rs|palette)([_.-][^/]*)?\\.(s?css|sass|less)$|/(variables|tokens)/[^/]*\\.s?css$");
    private static final Pattern VARIABLE = Pattern.compile("(?m)^[ \t]*(\\$|--|@)[\\w-]+ *:");
    private static final Pattern TITLE = Pattern.compile("(?m)^(?:# |title: )(.*)");

    private record Topic(AgentId agent, Pattern words) {
        Topic(AgentId agent, String words) {
            this(agent, Pattern.compile("\\b(" + words + ")\\b"));
        }

        /// The share of a name that is about this topic: all of `styling`, little of `why-styling-broke-the-build`.
        double shareOf(String name) {
            String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                    .replaceAll("\\p{M}", "")
                    .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\P{Alnum}+", " ")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("\\b(\\d+|the|and|our|guide(lines?|s)?|overview|docs?)\\b", " ")
                    .strip()
                    .replaceAll(" +", " ");
            return words.matcher(plain)
                            .results()
                            .mapToInt(match -> match.group().length())
                            .sum()
                    / (plain.length() + 1.0);
        }
    }

    private record Claim(AgentId agent, String path, double strength) {}

    private DocFinder() {}

    static Map<AgentId, List<String>> among(List<String> paths, ProjectFolder project) {
        List<String> candidates = paths.stream()
                .filter(path -> !NOT_GUIDANCE.matcher(path).find())
                .sorted(Comparator.comparingLong(DocFinder::depth))
                .toList();
        List<Claim> claims = candidates.stream()
                .filter(TextFile::isMarkdown)
                .limit(MOST_OPENED)
                .flatMap(path -> claim(path, project.clue(path)).stream())
                .sorted(Comparator.comparingDouble(Claim::strength).reversed())
                .toList();
        var docs = new LinkedHashMap<AgentId, List<String>>();
        for (Topic topic : TOPICS) {
            Stream<String> guides = claims.stream()
                    .filter(claim -> claim.agent().equals(topic.agent()))
                    .map(Claim::path)
                    .limit(MOST_PER_AGENT);
            docs.put(
                    topic.agent(),
                    Stream.concat(
                                    guides,
                                    topic.agent().equals(THEME) ? tokenFiles(candidates, project) : Stream.empty())
                            .toList());
        }
        docs.values().removeIf(List::isEmpty);
        return Collections.unmodifiableMap(docs);
    }

    private static Optional<Claim> claim(String path, String text) {
        List<String> names = List.of(path.replaceFirst("\\.\\w+$", "").split("/"));
        String folder = names.size() > 1 ? names.get(names.size() - 2) : "";
        String name = names.getLast().matches("(?i)readme|index") ? folder : names.getLast();
        String title = TITLE.matcher(text)
                .results()
                .findFirst()
                .map(match -> match.group(1))
                .orElse("");
        // A README deep in the source is about its own corner, and not the project's way of doing things.
        double reach = names.size() == 1 || path.matches("(?i)(.*/)?(docs?|documentation|guides?)/.*") ? 1 : 0.6;
        return TOPICS.stream()
                .map(topic -> new Claim(
                        topic.agent(),
                        path,
                        reach
                                        * (Math.max(topic.shareOf(name), 0.8 * topic.shareOf(title))
                                                + 0.5 * topic.shareOf(folder))
                                - 0.02 * depth(path)))
                .filter(claim -> !text.isBlank() && claim.strength() >= 0.35)
                .max(Comparator.comparingDouble(Claim::strength));
    }

    /// The stylesheets that define the most variables.
    private static Stream<String> tokenFiles(List<String> paths, ProjectFolder project) {
        return paths.stream()
                .filter(path -> TOKEN_FILE.matcher(path).find())
                .limit(MOST_OPENED)
                .map(path -> new Claim(THEME, path, (double)
                        VARIABLE.matcher(project.clue(path)).results().count()))
                .filter(claim -> claim.strength()
                        >= (claim.path().matches("(?i).*(variables|tokens)\\.\\w+") ? 1 : FEWEST_VARIABLES))
                .sorted(Comparator.comparingDouble(Claim::strength).reversed())
                .map(Claim::path)
                .limit(MOST_PER_AGENT);
    }

    private static long depth(String path) {
        return path.chars().filter(character -> character == '/').count();
    }
}
