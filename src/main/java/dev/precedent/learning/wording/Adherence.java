package dev.precedent.learning.wording;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// Judges by words alone whether new lines of code follow a rule. It can only raise a doubt or prefer one version, so
/// nothing is ever rejected on its say.
public final class Adherence {
    /// A piece of code in a sentence: a word with a call, an assignment or a member in it.
    private static final Pattern SPELLED = Pattern.compile("[^\\s`(]*(\\([^\\s`]*\\)|=[^\\s`]*[^\\s`.,;]|\\w\\.\\w+)");

    private final Wording wording;
    private final List<String> spelled;
    private final Set<String> taskWords;

    /// Whether the task itself spells out code that the rule bans, which is the person's later word.
    private final boolean overruled;

    public Adherence(String rule, String task) {
        wording = Wording.of(rule);
        spelled = SPELLED.matcher(rule)
                .results()
                .map(MatchResult::group)
                .filter(code -> !wording.bans(code))
                .toList();
        overruled = wording.bans(String.join(" ", Wording.of(task).wanted().values()));
        taskWords = new HashSet<>(Code.words(task).toList());
        taskWords.removeAll(Code.words(rule).collect(toSet()));
    }

    /// Whether the lines touch on what the rule is about, and do not plainly follow it.
    public boolean doubts(String lines) {
        var code = new Code(lines);
        boolean plainlyFollows = !spelled.isEmpty() && spelled.stream().allMatch(lines::contains);
        return !overruled && (wording.bans(lines) || (code.count(wording.wanted()) > 0 && !plainlyFollows));
    }

    /// Whether a revision is closer to the rule, and still as much about the task: a small model may copy the rule's
    /// own example over the task's names.
    public boolean prefers(String revision, String lines) {
        int banned = new Code(revision).count(wording.banned()) - new Code(lines).count(wording.banned());
        boolean gains = asked(revision).anyMatch(term -> asked(lines).noneMatch(term::equals));
        return (banned < 0 || (banned == 0 && gains))
                && mentions(revision) >= mentions(lines)
                && revision.lines().count() >= lines.lines().count();
    }

    private Stream<String> asked(String lines) {
        return Stream.concat(spelled.stream().filter(lines::contains), new Code(lines).found(wording.wanted()));
    }

    private long mentions(String lines) {
        return Code.words(lines).filter(taskWords::contains).count();
    }
}
