package dev.precedent.benchmark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.difflib.DiffUtils;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Tokens;
import dev.precedent.model.docs.LineRange;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.ScriptedOllama.Chat;
import dev.precedent.testing.ScriptedReply;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Makes a commit by a plan. It picks only what a schema offers, searches for the files that are not on offer, and is
/// cut off at a reply's limit, as a model would be.
final class PlanningOracle implements Oracle {
    private static final Pattern ASKED = Pattern.compile(
            "(?m)^(?:Part of (?<part>.+), lines (?<lines>\\d+(?:-\\d+)?):\n```|(?!For reference)(?<whole>.+):\n```|(?<created>.+) is a new file\\.$)");
    private static final Pattern PARTS_OF = Pattern.compile("Parts of (.+):");
    private static final int LONGEST_HOW = 200;

    private final ScriptedAgents others = new ScriptedAgents();
    private final List<FileChange> changes;
    private final Map<String, PartsRewritten> longFiles = new HashMap<>();
    private boolean planned;

    PlanningOracle(List<FileChange> changes) {
        this.changes = changes;
    }

    @Override
    public ScriptedReply apply(Chat chat) {
        if (chat.asksFor("steps")) {
            return ScriptedAgents.planOf(plan(chat));
        }
        return chat.asksFor("parts") ? parts(chat) : ScriptedAgents.isEdit(chat) ? edit(chat) : others.apply(chat);
    }

    private List<Map<String, String>> plan(Chat chat) {
        planned &= !chat.lastMessage().contains("could not be used");
        List<Map<String, String>> searches = changes.stream()
                .filter(change -> !isOffered(change, chat))
                .map(change -> ScriptedAgents.step("search", change.path()))
                .toList();
        if (!planned
                && !searches.isEmpty()
                && !ScriptedAgents.offered(chat, "search", "text").isEmpty()) {
            return searches;
        }
        List<FileChange> possible = changes.stream()
                .filter(change -> !planned && isOffered(change, chat))
                .toList();
        planned = true;
        List<Map<String, String>> steps = Stream.of(
                        possible.stream()
                                .filter(change -> change.newPath() == null)
                                .map(change -> ScriptedAgents.step("delete", change.path())),
                        possible.stream()
                                .filter(change -> change.newPath() != null
                                        && (change.oldPath() == null
                                                || !change.oldText().equals(change.newText())))
                                .map(change -> ScriptedAgents.step(
                                        change.oldPath() == null ? "create" : "edit", change.path(), how(change))),
                        possible.stream()
                                .filter(FileChange::isAMove)
                                .map(change -> ScriptedAgents.step("move", change.path(), change.newPath())))
                .flatMap(each -> each)
                .toList();
        return steps.isEmpty() ? List.of(ScriptedAgents.step("nothing", "There is no more to do.")) : steps;
    }

    private static boolean isOffered(FileChange change, Chat plan) {
        return change.oldPath() == null
                || ScriptedAgents.offered(plan, change.path().equals(change.newPath()) ? "edit" : "delete", "file")
                        .contains(change.path());
    }

    /// The longest names at the places that change, which is how a model would say where.
    private static String how(FileChange change) {
        List<String> old = lines(change.oldText());
        String names = DiffUtils.diff(old, lines(change.newText())).getDeltas().stream()
                .map(delta -> old.subList(
                        Math.max(0, delta.getSource().getPosition() - 2),
                        Math.min(old.size(), delta.getSource().last() + 2)))
                .flatMap(place -> Identifiers.in(String.join("\n", place))
                        .distinct()
                        .sorted(Comparator.comparingInt(name -> -name.length()))
                        .limit(2))
                .distinct()
                .collect(joining(" "));
        return Words.shorten(names, LONGEST_HOW);
    }

    private ScriptedReply parts(Chat chat) {
        Matcher path = PARTS_OF.matcher(chat.lastMessage());
        List<String> labels = chat.format()
                .findPath("enum")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        Optional<PartsRewritten> file = (path.lookingAt() ? of(path.group(1)) : Optional.<FileChange>empty())
                .map(change -> longFiles.computeIfAbsent(
                        change.path(), _ -> new PartsRewritten(lines(change.oldText()), lines(change.newText()))));
        List<String> chosen = labels.stream()
                .filter(label -> label.equals(EditQuestions.OTHER_PARTS)
                        || file.filter(known -> known.chooses(range(label))).isPresent())
                .toList();
        if (chosen.isEmpty()) {
            file.ifPresent(known -> known.choose(range(labels.getFirst())));
        }
        return ScriptedReply.text(new ObjectMapper()
                .valueToTree(Map.of("parts", chosen.isEmpty() ? labels.subList(0, 1) : chosen))
                .toString());
    }

    private ScriptedReply edit(Chat chat) {
        Matcher asked = ASKED.matcher(chat.lastMessage());
        while (asked.find()) {
            Optional<List<String>> lines = asked.group("part") != null
                    ? Optional.ofNullable(longFiles.get(asked.group("part")))
                            .flatMap(file -> file.of(range(asked.group("lines") + ":")))
                    : of(requireNonNullElse(asked.group("whole"), asked.group("created")))
                            .map(change -> lines(change.newText()));
            if (lines.isPresent()) {
                String fence = Stream.iterate("```", shorter -> shorter + "`")
                        .filter(ticks -> lines.get().stream().noneMatch(line -> line.contains(ticks)))
                        .findFirst()
                        .orElseThrow();
                String reply = lines.get().stream().map(line -> line + "\n").collect(joining("", fence + "\n", fence));
                return Tokens.estimate(reply) > Oracle.room(chat)
                        ? ScriptedReply.cutOff(fence)
                        : ScriptedReply.atOnce(reply);
            }
        }
        return ScriptedReply.text("The commit has no such change.");
    }

    private Optional<FileChange> of(String path) {
        return changes.stream().filter(change -> change.path().equals(path)).findFirst();
    }

    private static LineRange range(String label) {
        List<String> ends = List.of(label.substring(0, label.indexOf(':')).split("-", -1));
        return new LineRange(Integer.parseInt(ends.getFirst()), Integer.parseInt(ends.getLast()));
    }

    private static List<String> lines(String text) {
        return Excerpt.linesOf(Oracle.plain(text));
    }
}
