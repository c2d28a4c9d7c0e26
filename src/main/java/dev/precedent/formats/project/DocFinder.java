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

/// Works out which of a repository's docs belong to which expert, from their names, titles, folders and text.
final class DocFinder {
    /// Each doc that an agent must read costs time on every task.
    private static final int MOST_PER_AGENT = 3;

    static final int MOST_OPENED = 1_000;
    private static final AgentId THEME = new AgentId("theme-system-agent");

    /// In English, then French, German, Spanish and Portuguese, without accents.
    private static final List<Topic> TOPICS = List.of(
            new Topic(
                    THEME,
                    "design ?(system|tokens?|guide\\w*|language)|styling|styles|them(es?|ing)|s?css|sass|colou?rs|typography|brand(ing)?|tailwind"
                            + "|charte graphique|systeme? design|couleurs|typogra(ph|f)i[ea]|farben|gestaltung|sistema (diseno|design)|estilos|temas|colores"),
            new Topic(
                    AgentId.ARCHITECTURE,
                    "architecture|conventions?|(project|code|folder) structure|cod(e|ing) (style|standards?|guidelines)"
                            + "|architektur|konventionen|arquitec?tura|convenciones|convencoes"),
            new Topic(
                    new AgentId("component-agent"),
                    "components?|ui|accessibility|a11y|forms|storybook"
                            + "|composants?|accessibilite|formulaires|komponenten|barrierefreiheit|componentes|ac+es+ibilidade?|formularios"),
            new Topic(
                    new AgentId("state-agent"),
                    "state( management)?|stores?|redux|ngrx|vuex|pinia|mobx|zustand|(gestion )?(etat|estado)|zustandsverwaltung"),
            new Topic(new AgentId("api-agent"), "apis?|rest|graphql|endpoints?|openapi|data fetching|schnittstellen"));

    /// Hidden folders are for tools, but the skills in them are guides that people wrote.
    private static final Pattern NOT_GUIDANCE = Pattern.compile("""
            (?ix) (^|/)(node_modules|vendor|third_party|dist|tests?|__tests__|fixtures|examples?|blog|i18n|locales?|plans?
                       |archived?|agent-docs|versioned_docs|\\.[^/]+(?!/skills/))/
            | (^|/)(change(log|s)|history|releases?|licen[cs]e|migrat)[^/]*(/|$) | template | deprecated | legacy""");

    private static final Pattern GUIDE_FOLDER = Pattern.compile("(?i)(.*/)?(docs?|documentation|guides?|skills)/.*");
    private static final Pattern FILLER = Pattern.compile(
            "\\b(\\d+|the|and|our|guide(lines?|s)?|overview|docs?|d[eu]?|des|l[ae]?|les|guia|leitfaden)\\b");
    private static final Pattern PACKAGE_NAME = Pattern.compile("\"name\": *\"(?:@[^/\"]*/)?([^\"]*)");
    private static final Pattern TITLE = Pattern.compile("(?m)^(?:# |title: )(.*)");

    private record Topic(AgentId agent, Pattern words) {
        Topic(AgentId agent, String words) {
            this(agent, Pattern.compile("\\b(" + words + ")\\b"));
        }

        /// The share of a name that is about this topic: all of `styling`, little of `why-styling-broke-the-build`. In
        /// `acme-shop-styles` the project's own name does not count.
        double shareOf(String name, String project) {
            String plain = plain(name);
            return Math.max(
                    shareOf(plain),
                    plain.startsWith(project + " ") ? shareOf(plain.substring(project.length() + 1)) : 0);
        }

        private double shareOf(String plain) {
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
        String name = plain(first(PACKAGE_NAME, project.clue("package.json"))
                .or(() -> first(TITLE, project.clue("README.md")))
                .orElse(""));
        List<String> guides = candidates.stream()
                .filter(TextFile::isMarkdown)
                .limit(MOST_OPENED)
                .toList();
        List<Claim> claims = guides.stream()
                .flatMap(path -> claim(path, project.clue(path), name).stream())
                .sorted(Comparator.comparingDouble(Claim::strength).reversed())
                .toList();
        var docs = new LinkedHashMap<AgentId, List<String>>();
        for (Topic topic : TOPICS) {
            List<String> own = claims.stream()
                    .filter(claim -> claim.agent().equals(topic.agent()))
                    .map(Claim::path)
                    .limit(MOST_PER_AGENT)
                    .toList();
            docs.put(topic.agent(), topic.agent().equals(THEME) ? forTheme(own, guides, candidates, project) : own);
        }
        docs.values().removeIf(List::isEmpty);
        return Collections.unmodifiableMap(docs);
    }

    /// Styling is also learned from the files that define the tokens, and failing a doc of its own from a section.
    private static List<String> forTheme(
            List<String> own, List<String> guides, List<String> files, ProjectFolder project) {
        Stream<String> docs =
                own.isEmpty() ? StyleClues.withASection(guides, project).limit(1) : own.stream();
        return Stream.concat(docs, StyleClues.tokenFiles(files, project).limit(MOST_PER_AGENT))
                .toList();
    }

    private static Optional<Claim> claim(String path, String text, String project) {
        List<String> names = List.of(path.replaceFirst("\\.\\w+$", "").split("/"));
        String folder = names.size() > 1 ? names.get(names.size() - 2) : "";
        String name = names.getLast().matches("(?i)readme|index|skill") ? folder : names.getLast();
        String title = first(TITLE, text).orElse("");
        // A README deep in the source is about its own corner, and not the project's way of doing things.
        double reach = names.size() == 1 || GUIDE_FOLDER.matcher(path).matches() ? 1 : 0.6;
        Stream<Claim> byName = TOPICS.stream()
                .map(topic -> new Claim(
                        topic.agent(),
                        path,
                        Math.max(topic.shareOf(name, project), 0.8 * topic.shareOf(title, project))
                                + 0.5 * topic.shareOf(folder, project)));
        return Stream.concat(byName, Stream.of(new Claim(THEME, path, StyleClues.strengthOf(name, text))))
                .map(claim -> new Claim(claim.agent(), path, reach * claim.strength() - 0.02 * depth(path)))
                .filter(claim -> !text.isBlank() && claim.strength() >= 0.35)
                .max(Comparator.comparingDouble(Claim::strength));
    }

    private static Optional<String> first(Pattern pattern, String text) {
        return pattern.matcher(TextFile.plainSpaces(text)).results().findFirst().map(match -> match.group(1));
    }

    /// A name's telling words, in lower case and without accents.
    private static String plain(String name) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\P{Alnum}+", " ")
                .toLowerCase(Locale.ROOT);
        return FILLER.matcher(words).replaceAll(" ").strip().replaceAll(" +", " ");
    }

    private static long depth(String path) {
        return path.chars().filter(character -> character == '/').count();
    }
}
