package dev.precedent.eval;

import dev.precedent.model.Words;
import dev.precedent.model.eval.Case;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// Proves that a case's checks tell its right solution from the obvious one, and from doing nothing.
record Validator(Case given, Grader grader) {
    private static final int MOST_OUTPUT = 300;

    List<String> problems() {
        var problems = new ArrayList<String>();
        Case.Key key = given.key();
        if (grader.hidden("").passed()) {
            problems.add("The untouched repository passes the hidden checks.");
        }
        if (!key.obvious().isEmpty()) {
            String obvious = grader.diffOf(key.obvious());
            failure("`obvious` fails the visible checks", grader.visible(obvious))
                    .ifPresent(problems::add);
            if (grader.hidden(obvious).passed()) {
                problems.add("`obvious` passes the hidden checks.");
            }
        }
        if (key.right().isEmpty()) {
            problems.add("There is no `right`, so nothing shows that the hidden checks can pass.");
        } else {
            String right = grader.diffOf(key.right());
            failure("`right` fails the visible checks", grader.visible(right)).ifPresent(problems::add);
            failure("`right` fails the hidden checks", grader.hidden(right)).ifPresent(problems::add);
            if (Boolean.TRUE.equals(Grader.repeatsMistake(given, right))) {
                problems.add("`right` matches `mistake`.");
            }
        }
        if (Boolean.TRUE.equals(CasePhrases.among(key.lesson(), Stream.of(given.task())))) {
            problems.add("The task holds `lesson`, so it would reach Implement without memory.");
        }
        return List.copyOf(problems);
    }

    private static Optional<String> failure(String what, Grader.Grade grade) {
        return grade.passed()
                ? Optional.empty()
                : Optional.of(what + ": "
                        + Words.shorten(grade.output().substring(grade.output().indexOf("FAIL: ")), MOST_OUTPUT));
    }
}
