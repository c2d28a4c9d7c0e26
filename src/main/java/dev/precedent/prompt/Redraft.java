package dev.precedent.prompt;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.Chunk;
import dev.precedent.model.Words;
import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Outline;
import dev.precedent.model.docs.LineRange;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A file before and after an edit, and what its structure says against the edit.
///
/// @param rewritten the text that the model was asked to rewrite: all of `before`, or a part
public record Redraft(String path, String before, Outline was, String after, Outline is, String rewritten) {
    private static final String BODY = "the body of ";
    private static final Pattern PATCH_MARKER =
            Pattern.compile("<{5,9} ?SEARCH|>{5,9} ?REPLACE|@@( .*)? @@.*|diff --git .*|\\+\\+\\+ \\S+");
    private static final Pattern PATCH_FILE = Pattern.compile(".*\\.(diff|patch)");

    public Redraft of(Excerpt part) {
        return new Redraft(path, before, was, after, is, part.text());
    }

    /// Why the new text cannot be what was meant, however often it is sent.
    public Optional<String> fault() {
        if (isAPatch()) {
            return Optional.of("it was a patch, and not the text itself");
        }
        if (isLabelled()) {
            return Optional.of("its first line was the file's name, which is no part of the file");
        }
        return is.certain() ? flaw() : Optional.empty();
    }

    /// Where the file has stopped parsing. A grammar can lag its language, so the code may be valid all the same.
    public Optional<String> flaw() {
        if (is.flaws().size() <= was.flaws().size()) {
            return Optional.empty();
        }
        Set<String> old = was.flaws().stream().map(line -> line(before, line)).collect(toSet());
        int first = is.flaws().stream()
                .filter(line -> !old.contains(line(after, line)))
                .findFirst()
                .orElse(is.flaws().getFirst());
        return Optional.of(
                "%s does not parse at line %d: `%s`".formatted(path, first, Words.shorten(line(after, first), 120)));
    }

    /// The functions and types that the file had once, and now has twice with the same head.
    public Stream<Declaration> doubled() {
        Map<String, Long> had = heads(was);
        Map<String, Long> has = heads(is);
        return was.declarations().stream()
                .filter(old -> had.getOrDefault(old.signature(), 0L) == 1 && has.getOrDefault(old.signature(), 0L) > 1);
    }

    private static Map<String, Long> heads(Outline outline) {
        return outline.declarations().stream()
                .filter(declaration ->
                        declaration.kind() == Declaration.Kind.FUNCTION || declaration.kind() == Declaration.Kind.TYPE)
                // An overload's stub repeats a head on purpose.
                .filter(declaration -> !declaration.hollow())
                .collect(groupingBy(Declaration::signature, counting()));
    }

    /// What the file had and no longer has, each as a noun: "`total`", "the body of `close`".
    public List<String> losses() {
        List<Loss> lost = lost();
        return Stream.of(
                        lost.stream().map(Loss::inWords),
                        lost.isEmpty() ? mostLines().stream() : Stream.<String>empty(),
                        commentedOut(lost).stream())
                .flatMap(each -> each)
                .toList();
    }

    /// Whether a text names each declaration that is lost, or else quotes each line that is.
    public boolean losesOnlyWhatIsNamedIn(String text) {
        Set<String> names = Identifiers.in(text).collect(toSet());
        Set<String> accounted = Set.copyOf(stripped(after + "\n" + text));
        return lost().isEmpty()
                ? accounted.containsAll(stripped(before))
                : lost().size() == losses().size()
                        && lost().stream()
                                .allMatch(loss -> Identifiers.in(loss.name()).allMatch(names::contains));
    }

    /// A name of the file or of one of its types that is gone although the new text still has it.
    public Optional<String> stillUsed() {
        List<String> lines = Excerpt.linesOf(after);
        Set<String> top = is.declarations().stream().map(Declaration::name).collect(toSet());
        Set<String> any = is.withMembers().map(Declaration::name).collect(toSet());
        return Stream.concat(
                        was.declarations().stream().filter(old -> !top.contains(old.name())),
                        members(was.declarations()).stream().filter(old -> !any.contains(old.name())))
                .filter(old -> old.kind() != Declaration.Kind.KEY && old.kind() != Declaration.Kind.BLOCK)
                .flatMap(old -> IntStream.range(0, lines.size())
                        .filter(line -> !is.commentLines().contains(line + 1)
                                && Identifiers.in(lines.get(line)).anyMatch(old.name()::equals))
                        .mapToObj(line -> "it took out `%s`, but this line still uses it: `%s`"
                                .formatted(old.name(), Words.shorten(lines.get(line), 120))))
                .findFirst();
    }

    /// The name of a function that gave a value back, and no longer does.
    public Optional<String> noLongerReturning() {
        Map<String, List<Declaration>> now = byName(is.withMembers().toList());
        return was.withMembers()
                .filter(old -> old.returns() == Declaration.Returns.A_VALUE)
                .map(Declaration::name)
                .filter(now::containsKey)
                .filter(name -> now.getOrDefault(name, List.of()).stream()
                        .allMatch(kept -> kept.returns() == Declaration.Returns.NOTHING && !kept.hollow()))
                .findFirst();
    }

    /// The declarations whose body is gone, if a new comment or `...` may stand for it.
    public Stream<String> abridged() {
        Set<String> old = Set.copyOf(stripped(before));
        List<String> lines = stripped(after);
        boolean standIn = IntStream.range(0, lines.size())
                .anyMatch(line -> !old.contains(lines.get(line))
                        && (is.commentLines().contains(line + 1)
                                || lines.get(line).equals("...")));
        return lost().stream()
                .filter(loss -> standIn && loss.inWords().startsWith(BODY))
                .map(Loss::name);
    }

    private record Loss(String name, LineRange lines, String inWords) {}

    private List<Loss> lost() {
        var lost = new ArrayList<Loss>();
        collectLosses("", was.declarations(), is.declarations(), lost);
        return lost;
    }

    private void collectLosses(String owner, List<Declaration> old, List<Declaration> now, List<Loss> lost) {
        Map<String, List<Declaration>> stay = byName(now);
        byName(old).forEach((name, namesakes) -> {
            List<Declaration> kept = stay.getOrDefault(name, List.of());
            String quoted = "`" + name + "`" + owner;
            if (namesakes.getFirst().kind() == Declaration.Kind.IMPORT) {
                if (kept.isEmpty() && isNeeded(namesakes.getFirst())) {
                    lost.add(new Loss(name, namesakes.getFirst().lines(), "the import of " + quoted));
                }
            } else if (kept.size() < namesakes.size()) {
                lost.add(new Loss(name, namesakes.getFirst().lines(), quoted));
            } else if (withBody(kept) < withBody(namesakes)) {
                lost.add(new Loss(name, namesakes.getFirst().lines(), BODY + quoted));
            } else if (namesakes.getFirst().kind() != Declaration.Kind.FUNCTION) {
                collectLosses(" in `" + name + "`", members(namesakes), members(kept), lost);
            }
        });
    }

    /// An import that nothing needs is no loss. One that binds no name may be needed unseen.
    private boolean isNeeded(Declaration imported) {
        String name = imported.name();
        return imported.hollow()
                || !Identifiers.in(name).toList().equals(List.of(name))
                || Identifiers.in(after).anyMatch(name::equals);
    }

    private Optional<String> mostLines() {
        List<String> had =
                stripped(rewritten).stream().filter(line -> !line.isEmpty()).toList();
        long fewer = stripped(before).stream().filter(line -> !line.isEmpty()).count()
                - stripped(after).stream().filter(line -> !line.isEmpty()).count();
        Set<String> staying = Set.copyOf(stripped(after));
        long gone = Math.max(
                fewer, had.stream().filter(line -> !staying.contains(line)).count());
        return gone * 2 > had.size() && fewer > 0
                ? Optional.of("%d of %d lines".formatted(gone, had.size()))
                : Optional.empty();
    }

    /// Lines of code for which a comment now stands, whatever it says, apart from the declarations known to be lost.
    private Optional<String> commentedOut(List<Loss> known) {
        IntPredicate unaccounted = line -> known.stream()
                .noneMatch(loss ->
                        loss.lines().first() <= line && line <= loss.lines().last());
        return DiffUtils.diff(stripped(before), stripped(after)).getDeltas().stream()
                .filter(delta -> numbers(delta.getTarget()).anyMatch(is.commentLines()::contains))
                .filter(delta -> code(delta.getTarget(), is).count()
                        < code(delta.getSource(), was).filter(unaccounted).count())
                .findFirst()
                .map(delta -> "the code of lines %d-%d, where a comment now stands"
                        .formatted(
                                delta.getSource().getPosition() + 1,
                                delta.getSource().last() + 1));
    }

    private boolean isAPatch() {
        List<String> old = Excerpt.linesOf(before);
        if (PATCH_FILE.matcher(path).matches() || old.stream().anyMatch(PATCH_MARKER.asMatchPredicate())) {
            return false;
        }
        var added = new HashSet<>(Excerpt.linesOf(after));
        Set<String> removed = old.stream()
                .filter(line -> !line.isBlank() && !added.contains(line))
                .collect(toSet());
        old.forEach(added::remove);
        return added.stream().anyMatch(PATCH_MARKER.asMatchPredicate())
                || (added.stream().anyMatch(line -> line.startsWith("+"))
                        && removed.stream()
                                .anyMatch(line -> added.contains("-" + line) || added.contains("- " + line)));
    }

    /// Where a grammar reads the line as a comment, it does no harm.
    private boolean isLabelled() {
        String first = line(after, 1);
        String name = path.substring(path.lastIndexOf('/') + 1);
        return !before.isEmpty()
                && !before.contains(first)
                && !is.commentLines().contains(1)
                && first.matches("(//.*|\\S*)" + Pattern.quote(name) + ":?");
    }

    private static IntStream code(Chunk<String> lines, Outline outline) {
        return numbers(lines)
                .filter(line -> !outline.commentLines().contains(line)
                        && !lines.getLines().get(line - 1 - lines.getPosition()).isEmpty());
    }

    private static IntStream numbers(Chunk<String> lines) {
        return IntStream.rangeClosed(lines.getPosition() + 1, lines.last() + 1);
    }

    private static Map<String, List<Declaration>> byName(List<Declaration> declarations) {
        return declarations.stream().collect(groupingBy(Declaration::name, LinkedHashMap::new, Collectors.toList()));
    }

    private static List<Declaration> members(List<Declaration> declarations) {
        return declarations.stream()
                .flatMap(declaration -> declaration.members().stream())
                .toList();
    }

    private static long withBody(List<Declaration> declarations) {
        return declarations.stream()
                .filter(declaration -> !declaration.hollow())
                .count();
    }

    private static List<String> stripped(String text) {
        return Excerpt.linesOf(text).stream().map(String::strip).toList();
    }

    private static String line(String text, int number) {
        return Excerpt.linesOf(text).stream()
                .skip(number - 1L)
                .findFirst()
                .orElse("")
                .strip();
    }
}
