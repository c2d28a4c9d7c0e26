package dev.precedent.formats.adr;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.FrontMatter;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.Quoted;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/// A golden decision as a MADR 4 file, which carries the decision's id and reads back to the same texts.
final class MadrFile {
    private static final String ID = "precedent-id";
    private static final String WRITTEN = "precedent-text";
    private static final String SCOPE = "precedent-scope";
    private static final String CHOSEN = "Chosen option:";
    private static final int TITLE_LENGTH = 100;

    private MadrFile() {}

    static String write(Decision decision) {
        Statement statement = decision.statement();
        String chosen = Quoted.write(statement.chosen());
        return """
                ---
                status: %s
                date: %s
                %s: "%s"
                %s: "%s"%s
                ---

                # %s

                ## Context and Problem Statement

                %s

                ## Considered Options

                * %s

                ## Decision Outcome

                %s%s
                """.formatted(
                                statusOf(decision),
                                LocalDate.ofInstant(decision.origin().createdAt(), ZoneOffset.UTC),
                                ID,
                                GoldenBlock.safe(decision.decisionId()),
                                WRITTEN,
                                digest(statement),
                                scopeLine(decision),
                                Quoted.inline(Words.shorten(statement.question(), TITLE_LENGTH)),
                                Quoted.write(statement.question()),
                                Quoted.inline(Words.shorten(statement.chosen(), TITLE_LENGTH)),
                                CHOSEN,
                                Quoted.isPlain(statement.chosen()) ? " \"" + chosen + "\"" : "\n\n" + chosen)
                + (statement.reasoning().isBlank()
                        ? ""
                        : "\n## More Information\n\n%s\n".formatted(Quoted.write(statement.reasoning())));
    }

    /// The decision in a file that Precedent wrote, or nothing for any other file.
    static Optional<Incoming> read(String ref, String text, DecisionStatus status) {
        return idIn(text)
                .map(id -> new Incoming(
                        ref,
                        0,
                        new Incoming.Copy(id, false),
                        checked(statementIn(text)),
                        new Source(Source.Kind.IMPORT, ref),
                        null,
                        Curation.declared(status)
                                .withGolden(status == DecisionStatus.ACTIVE)
                                .withScope(Scope.of(List.of(FrontMatter.of(text).text(SCOPE))))));
    }

    static Optional<DecisionId> idIn(String text) {
        return Optional.of(FrontMatter.of(text).text(ID))
                .filter(id -> !id.isEmpty())
                .map(DecisionId::new);
    }

    /// Whether the file says what the decision now says.
    static boolean states(String text, Statement statement) {
        return digest(statementIn(text)).equals(digest(statement));
    }

    /// Whether somebody has changed the texts since Precedent wrote them.
    static boolean wasEdited(String text) {
        return !digest(statementIn(text)).equals(FrontMatter.of(text).text(WRITTEN));
    }

    static String statusOf(Decision decision) {
        return switch (decision.status()) {
            case ACTIVE -> "accepted";
            case PROPOSED -> "proposed";
            case SUPERSEDED -> "superseded";
            case RETIRED -> "deprecated";
        };
    }

    /// The file with the decision's scope as it is now.
    static String withScope(String text, Decision decision) {
        return text.replaceFirst(
                "(?m)^(%s:.*)(\n%s:.*)?".formatted(WRITTEN, SCOPE),
                "$1" + Matcher.quoteReplacement(scopeLine(decision)));
    }

    private static String scopeLine(Decision decision) {
        return decision.scope().isEmpty()
                ? ""
                : "\n%s: \"%s\"".formatted(SCOPE, decision.scope().toString().replaceAll("[\"\\v]", "?"));
    }

    private static Statement checked(Statement read) {
        return Statement.checked(read.question(), read.chosen(), read.reasoning());
    }

    /// A text is empty if somebody has removed or renamed its section.
    private static Statement statementIn(String text) {
        String outcome = section(text, "Decision Outcome");
        String chosen =
                outcome.startsWith(CHOSEN) ? outcome.substring(CHOSEN.length()).strip() : outcome;
        return new Statement(
                Quoted.read(section(text, "Context and Problem Statement")),
                chosen.matches("(?s)\".*\"")
                        ? Quoted.readInline(chosen.substring(1, chosen.length() - 1))
                        : Quoted.read(chosen),
                Quoted.read(section(text, "More Information")));
    }

    private static String section(String text, String heading) {
        return text.lines()
                .dropWhile(line -> !line.strip().equalsIgnoreCase("## " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .collect(joining("\n"))
                .strip();
    }

    private static String digest(Statement statement) {
        return Id.derivedValue(
                Quoted.inline(statement.question()),
                Quoted.inline(statement.chosen()),
                Quoted.inline(statement.reasoning()));
    }
}
