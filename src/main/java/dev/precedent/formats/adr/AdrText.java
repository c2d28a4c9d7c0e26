package dev.precedent.formats.adr;

import static java.util.stream.Collectors.joining;

import dev.precedent.formats.Markdown;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.Secrets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// One Markdown file, read as a decision record.
final class AdrText {
    private static final String NO_DECISION =
            "It states no decision: it has no text under a heading such as \"Decision\" or \"Decision Outcome\".";

    private static final int REASONING_LENGTH = 4_000;

    private static final Pattern DECISION = Pattern.compile(
            "(?:.* )?decision outcomes?|(?:the |la |our |final |architecture |architectural )?decisions?"
                    + "(?: (?:made|taken|prise|retenue|statement|(?:and|et) (?:rationale|reasoning|reasons|justification|consequences)|rationale))?"
                    + "|resultat de la decision|decisao|entscheidung|(?:chosen|selected) (?:option|solution|approach)|(?:solution|option) (?:retenue|choisie)");

    /// Where a file that is known to be a record states its outcome when it has no section of that name.
    private static final List<Pattern> OTHER_OUTCOMES = Stream.of(
                    "outcome|resolution|conclusion|recommendation",
                    "(?:proposed )?(?:solution|design|approach)|proposal|policy",
                    "tl dr",
                    "what",
                    "summary|abstract",
                    "how")
            .map(Pattern::compile)
            .toList();

    private static final Pattern FIELD = Pattern.compile("\\||[^:\\n]{1,25}:[*_]*+ +\\S|\\W*+\\d");
    private static final Pattern HOW = Pattern.compile("how");
    private static final Pattern CONTEXT = Pattern.compile("contexte?\\b.*|why|problem.*|background|motivation");
    private static final Pattern RATIONALE = Pattern.compile("rationale|reasoning");
    private static final Pattern CONSEQUENCES = Pattern.compile("consequences?");
    private static final Pattern SUPERSEDED_BY = Pattern.compile("super[sc]eded ?by|replaced by|remplacee? par");
    private static final Pattern SUPERSEDES = Pattern.compile("super[sc]edes|replaces|remplace");
    private static final Pattern LINKS = Pattern.compile("links|liens|related(?: adrs| decisions)?");
    private static final Pattern SAYS_SUPERSEDES =
            Pattern.compile("(?i)\\b(?:super[sc]edes|replaces|remplace)\\b([^;\\n]*+)");

    private static final Pattern TEMPLATE_NAME = Pattern.compile(
            "(?:(?:m?adr|architecture|decision|record|x+|n+|yyyy|mm|dd|yyyymmdd) )*(?:template|modele|gabarit)(?: (?:adr|bare|minimal|short|full))*");
    private static final Pattern PLACEHOLDER =
            Pattern.compile("(?i).*[{\\[<](?:short |adr )?title\\b.*|(?:number\\. )?title");
    private static final Set<String> INDEX_NAMES = Set.of("readme", "index", "toc", "summary", "sidebar");

    private final String name;
    private final RecordOutline outline;
    private final String stated;

    /// @param name the file's name
    AdrText(String name, String text) {
        this.name = name.replaceFirst("\\.\\w+$", "");
        this.outline = new RecordOutline(Secrets.mask(TextFile.plainSpaces(text)));
        this.stated = Statuses.withoutProse(outline.field(Statuses.LABEL));
    }

    /// Why the file is no record, if it is none.
    Optional<String> whyNot() {
        String chosen = choice().chosen();
        if (TEMPLATE_NAME
                        .matcher(RecordOutline.key(name.replaceFirst(".*\\d", "")))
                        .matches()
                || PLACEHOLDER.matcher(title()).matches()) {
            return Optional.of("It is a template, not a decision.");
        }
        if (INDEX_NAMES.contains(RecordOutline.key(name)) && (chosen.isBlank() || stated.isEmpty())) {
            return Optional.of("It is an index, not a decision.");
        }
        if (chosen.isBlank()) {
            return Optional.of(NO_DECISION);
        }
        return chosen.matches("\\{[^{}]*+}|<[\\p{L} ]*+>|(?i:option 1)")
                ? Optional.of("Its outcome is still the template's placeholder.")
                : Optional.empty();
    }

    /// Whether it says in so many words that something was decided.
    boolean namesItsDecision() {
        return !outline.section(DECISION).isEmpty() || !outline.field(DECISION).isEmpty();
    }

    /// Whether its first heading says only that, as a section of one record or the title of several does.
    boolean isTitledDecision() {
        return outline.blocks().stream()
                .filter(RecordOutline::isHeading)
                .limit(1)
                .anyMatch(heading ->
                        DECISION.matcher(RecordOutline.key(heading.title())).matches());
    }

    /// Whether it is some other kind of doc, as opposed to a record, a template for one or an index of them.
    boolean isOtherDoc() {
        return !AdrFolders.isNumbered(name)
                && !Statuses.opensWithAStatus(stated)
                && !namesItsDecision()
                && whyNot().orElse(NO_DECISION).equals(NO_DECISION);
    }

    /// The title as the question, the outcome as what was chosen, and the reasons, context and consequences.
    Statement statement() {
        Choice choice = choice();
        String reasoning = Stream.of(
                        choice.rest(),
                        Markdown.join(outline.section(RATIONALE)),
                        Markdown.join(outline.section(CONTEXT)),
                        Markdown.join(outline.section(CONSEQUENCES)))
                .filter(text -> !text.isBlank())
                .collect(joining("\n\n"));
        return Statement.checked(title(), cut(choice.chosen(), Statement.LIMIT), cut(reasoning, REASONING_LENGTH));
    }

    DecisionStatus status() {
        DecisionStatus status = Statuses.of(stated);
        boolean namesSuccessor = status != DecisionStatus.RETIRED
                && successorMentions().stream()
                        .anyMatch(mention ->
                                !Statuses.isPartial(stated + mention) && MentionedRecords.namesARecord(mention));
        return namesSuccessor ? DecisionStatus.SUPERSEDED : status;
    }

    /// The words with which it names its successor.
    List<String> successorMentions() {
        return mentions(SUPERSEDED_BY, Statuses.SAYS_SUPERSEDED).toList();
    }

    /// The words with which it names the records that it replaces in full.
    List<String> predecessorMentions() {
        return Statuses.isPartial(stated)
                ? List.of()
                : mentions(SUPERSEDES, SAYS_SUPERSEDES)
                        .filter(text -> !Statuses.isPartial(text))
                        .toList();
    }

    /// Only fields, the status and notices count. In the prose, "superseded by" is as often about a library.
    private Stream<String> mentions(Pattern label, Pattern phrase) {
        Stream<String> notices = Stream.concat(outline.preamble().stream(), outline.section(LINKS).stream())
                .filter(block -> block.kind() != Markdown.Kind.CODE)
                .flatMap(block -> Statuses.notices(block.text()));
        Stream<String> said = Stream.concat(Stream.of(stated), notices)
                .flatMap(text -> phrase.matcher(text).results().map(found -> found.group(1)));
        return Stream.concat(Stream.of(outline.field(label)), said)
                .filter(text -> !text.isBlank() && !text.startsWith("this"));
    }

    private String title() {
        String declared = outline.frontMatter().text("title");
        return outline.blocks().stream()
                .filter(RecordOutline::isHeading)
                .findFirst()
                .filter(heading -> heading.level() == 1 || declared.isEmpty())
                .map(Markdown.Block::title)
                .filter(title -> !title.isEmpty()
                        && Stream.of(DECISION, Statuses.LABEL)
                                .noneMatch(section -> section.matcher(RecordOutline.key(title))
                                        .matches())
                        && !RecordOutline.key(title).matches("contexte?(?: and problem statement)?"))
                .orElse(declared.isEmpty() ? name.replaceAll("[-_]+", " ") : declared);
    }

    private Choice choice() {
        List<Markdown.Block> outcome = outline.section(DECISION);
        if (!outcome.isEmpty()) {
            return Choice.of(outcome, outline);
        }
        if (stated.isEmpty() && !AdrFolders.isNumbered(name)) {
            return new Choice("", "");
        }
        return OTHER_OUTCOMES.stream()
                .map(outline::section)
                .filter(section -> !section.isEmpty())
                .findFirst()
                .map(section -> Choice.of(
                        Stream.concat(section.stream(), outline.section(HOW).stream())
                                .distinct()
                                .toList(),
                        outline))
                .orElseGet(() -> outline.field(DECISION).isEmpty()
                        ? Choice.of(lead(), outline)
                        : new Choice(outline.field(DECISION), ""));
    }

    /// The shortest records state their decision straight under the title, among the fields. In one that has left its
    /// section for the decision empty, that text is only the problem.
    private List<Markdown.Block> lead() {
        boolean decides = AdrFolders.isNumbered(name) && !outline.hasSection(DECISION);
        return outline.preamble().stream()
                .filter(block -> decides && block.kind() != Markdown.Kind.HTML)
                .filter(block -> !FIELD.matcher(block.text()).lookingAt())
                .toList();
    }

    /// Cuts at a line's end where there is one.
    private static String cut(String text, int limit) {
        int end = text.lastIndexOf('\n', limit - 2);
        return text.length() <= limit
                ? text
                : end > limit / 2 ? text.substring(0, end).stripTrailing() + "\n…" : Words.shorten(text, limit / 2);
    }
}
