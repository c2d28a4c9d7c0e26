package dev.precedent.formats.transfer;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.transfer.DecisionFiles;
import dev.precedent.engine.transfer.Incoming;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.Quoted;
import dev.precedent.formats.TextFile;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Curation;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// The golden decisions in a marked block of a file whose every other byte stays as it is.
final class AgentsMd {
    private static final String WHY = "#### Why";
    private static final Pattern SCOPE = Pattern.compile("Only for these files: `(.*)`");
    private static final int REASON_LENGTH = 300;

    private AgentsMd() {}

    static void write(List<Decision> golden, Path file) throws IOException {
        // One character a byte, so that whatever encoding the file has comes back unharmed. The marks are ASCII.
        String old = Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1) : "";
        if (old.indexOf('\0') >= 0) {
            throw PrecedentException.badInput(
                    "%s is binary, or not UTF-8. Save it as UTF-8, or export to another file.".formatted(file));
        }
        String lineEnd = old.contains("\r\n") ? "\r\n" : "\n";
        String block = new String(
                block(golden).replace("\n", lineEnd).getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        Optional<LineRange> marked = GoldenBlock.find(plain(old));
        if (marked.isEmpty() && golden.isEmpty()) {
            return;
        }
        String updated =
                marked.map(lines -> replaced(old, lines, block)).orElseGet(() -> appended(old, block, lineEnd));
        if (GoldenBlock.find(plain(updated)).isEmpty()) {
            throw PrecedentException.badInput(
                    "%s was left as it is. It needs one line \"%s\" before one line \"%s\", or neither, and no code fence left open."
                            .formatted(file, GoldenBlock.BEGIN, GoldenBlock.END));
        }
        if (!updated.equals(old)) {
            TextFile.replace(file, updated.getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    /// The decisions in a file's block. One that was spoilt by hand does not cost the others.
    static DecisionFiles.Contents read(String ref, String text, LineRange block) {
        List<String> lines = text.lines().toList();
        var found = new ReadSoFar();
        for (GoldenBlock.Entry entry : GoldenBlock.entries(lines, block)) {
            int first = entry.lines().first();
            List<String> written = lines.subList(first - 1, entry.lines().last());
            Scope scope = Scope.of(written.stream()
                    .limit(2)
                    .map(SCOPE::matcher)
                    .filter(Matcher::matches)
                    .map(line -> line.group(1))
                    .toList());
            try {
                found.add(new Incoming(
                        ref,
                        first,
                        new Incoming.Copy(entry.id(), true),
                        statementIn(written, scope.isEmpty() ? 1 : 2),
                        new Source(Source.Kind.IMPORT, ref),
                        null,
                        Curation.declared(DecisionStatus.ACTIVE)
                                .withGolden(true)
                                .withScope(scope)));
            } catch (PrecedentException e) {
                found.skip(ref, first, e.getMessage());
            }
        }
        return found.contents();
    }

    private static Statement statementIn(List<String> entry, int headLines) {
        return Statement.checked(
                Quoted.readInline(entry.stream().limit(1).collect(joining()).replaceFirst("^#+", "")),
                Quoted.read(entry.stream()
                        .skip(headLines)
                        .takeWhile(line -> !line.equals(WHY))
                        .collect(joining("\n"))),
                Quoted.read(entry.stream()
                        .dropWhile(line -> !line.equals(WHY))
                        .skip(1)
                        .collect(joining("\n"))));
    }

    private static String block(List<Decision> golden) {
        return """
                %s

                ## Golden decisions

                Follow these where they apply. Precedent writes this block anew at each export, so make changes there.

                %s%s""".formatted(
                        GoldenBlock.BEGIN, golden.stream().map(AgentsMd::entry).collect(joining()), GoldenBlock.END);
    }

    private static String entry(Decision decision) {
        Statement statement = decision.statement();
        String reason = Words.shorten(statement.reasoning(), REASON_LENGTH);
        return "%s\n### %s\n%s\n%s\n\n%s"
                .formatted(
                        GoldenBlock.markOf(decision.decisionId()),
                        Quoted.inline(statement.question()),
                        decision.scope().isEmpty()
                                ? ""
                                : "Only for these files: `%s`\n"
                                        .formatted(decision.scope().toString().replaceAll("[`\\v]", "?")),
                        Quoted.write(statement.chosen()),
                        reason.isEmpty() ? "" : WHY + "\n\n" + Quoted.write(reason) + "\n\n");
    }

    private static String replaced(String old, LineRange marked, String block) {
        List<Integer> starts = Stream.concat(
                        Stream.of(0),
                        Pattern.compile("\r\n?|\n").matcher(old).results().map(MatchResult::end))
                .toList();
        int begin = old.indexOf(GoldenBlock.BEGIN, starts.get(marked.first() - 1));
        return old.substring(0, begin)
                + block
                + old.substring(starts.get(marked.last() - 1) + GoldenBlock.END.length());
    }

    private static String appended(String old, String block, String lineEnd) {
        return old + (old.isEmpty() ? "" : lineEnd.repeat(old.endsWith("\n") ? 1 : 2)) + block + lineEnd;
    }

    private static String plain(String bytes) {
        return TextFile.clean(new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
    }
}
