package dev.precedent.learning.evidence;

import dev.precedent.model.knowledge.Judge;
import dev.precedent.model.knowledge.Outcome;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.model.knowledge.Use;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// One occasion on which a decision was put to the test, with every verdict that reaches it there.
///
/// @param uses empty for a verdict on the decision that stands alone
/// @param verdicts never empty; the broadest subject's first, so that of one judge's verdicts the last is the closest
record Trial(List<Use> uses, List<Outcome> verdicts) {
    /// What a decision gets of the credit or blame for a change in which it does not show.
    private static final double UNSHOWN_SHARE = 0.25;

    /// The verdict that counts: the strongest judge's, and of theirs the one closest to the decision.
    Outcome verdict() {
        return Outcome.strongest(verdicts.stream()).orElseThrow();
    }

    boolean worked() {
        return verdict().result() == Result.SUCCESS;
    }

    double weight() {
        double full = switch (verdict().judge()) {
            case PERSON -> 2;
            case MCP -> 1;
            case CHECKS, GIT -> 0.5;
        };
        return isAnswerable(verdict()) ? full : full * UNSHOWN_SHARE;
    }

    /// Whether it says anything of the decision. A stage is given every rule for its files, and most are about
    /// something else than the change.
    boolean counts() {
        return !verdict().teachesNothing()
                && (isAnswerable(verdict())
                        || uses.stream()
                                .anyMatch(use -> use.role() != Use.Role.CITED
                                        || !use.agent().isStage()));
    }

    /// Whether a verdict is about what the decision did: it shows in the change, or is itself what was judged.
    boolean isAnswerable(Outcome verdict) {
        return uses.isEmpty()
                || uses.stream()
                        .anyMatch(use -> use.shown() || verdict.subject().equals(Subject.of(use.decisionId())));
    }

    /// Whether it worked, and somebody other than an MCP client says so.
    boolean isAccepted() {
        return worked() && acceptance().isPresent();
    }

    /// Whether that is to the decision's credit, and so makes a precedent of it.
    boolean vouches() {
        return worked() && acceptance().filter(this::isAnswerable).isPresent();
    }

    /// The uses whose lines may teach the decision. Checks pass many a change that ignores a rule, so one in which
    /// a precedent does not show needs a person's word.
    Stream<Use> exemplary() {
        boolean runFailed = Outcome.strongest(
                        verdicts.stream().filter(verdict -> verdict.subject().kind() == Subject.Kind.RUN))
                .filter(verdict -> verdict.result() == Result.FAILURE)
                .isPresent();
        if (runFailed || !isAccepted()) {
            return Stream.empty();
        }
        return uses.stream()
                .filter(use -> use.example() != null)
                .filter(use -> use.shown() || verdict().judge() == Judge.PERSON);
    }

    private Optional<Outcome> acceptance() {
        return Outcome.strongest(verdicts.stream().filter(verdict -> verdict.judge() != Judge.MCP))
                .filter(verdict -> verdict.result() == Result.SUCCESS);
    }
}
