package dev.precedent.ui.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.precedent.model.Words;
import dev.precedent.model.diff.DiffLine;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/// A line's text in its colours, with the words that changed picked out behind it.
final class CodeLine extends TextFlow {
    /// A minified file's line would take seconds to lay out, and nobody reads it.
    private static final int LONGEST = 2_000;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]+|\\s+|.");

    private final Path mark = Ui.styled(new Path(), "mark");
    private final List<IndexRange> changed;

    CodeLine(DiffRow.Marked marked) {
        String text = marked.line().text();
        DiffLine other = marked.other();
        int shown = Math.min(text.length(), LONGEST);
        changed = other == null || Math.max(text.length(), other.text().length()) > LONGEST
                ? List.of()
                : changedWords(text, other.text());
        mark.setManaged(false);
        setTabSize(4);
        setMinWidth(0);
        getChildren().add(mark);
        int done = 0;
        for (Colours.Span span : marked.colours()) {
            if (span.from() >= done && span.to() <= shown) {
                add(text.substring(done, span.from()), "plain");
                add(text.substring(span.from(), span.to()), span.style());
                done = span.to();
            }
        }
        add(text.substring(done, shown) + (text.isEmpty() ? " " : ""), "plain");
        add(shown == text.length() ? "" : " … and " + Words.count(text.length() - shown, "more character"), "comment");
    }

    /// None if the two lines have no word in common, since then all would be marked.
    static List<IndexRange> changedWords(String text, String other) {
        List<MatchResult> words = WORD.matcher(text).results().toList();
        List<String> mine = words.stream().map(MatchResult::group).toList();
        List<String> theirs =
                WORD.matcher(other).results().map(MatchResult::group).toList();
        if (mine.stream().noneMatch(word -> Character.isLetterOrDigit(word.charAt(0)) && theirs.contains(word))) {
            return List.of();
        }
        return DiffUtils.diff(mine, theirs).getDeltas().stream()
                .map(AbstractDelta::getSource)
                .filter(chunk -> chunk.size() > 0)
                .map(chunk -> new IndexRange(
                        words.get(chunk.getPosition()).start(),
                        words.get(chunk.last()).end()))
                .toList();
    }

    private void add(String text, String style) {
        if (!text.isEmpty()) {
            getChildren().add(Ui.styled(new Text(text), Ui.MONO, "code-" + style));
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        mark.getElements()
                .setAll(changed.stream()
                        .flatMap(range -> Stream.of(getRangeShape(range.getStart(), range.getEnd(), false)))
                        .toList());
    }
}
