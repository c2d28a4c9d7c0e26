package dev.precedent.engine.implement;

import dev.precedent.model.code.Declaration;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.Redraft;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/// Finds what speaks against each reply for one part of a file.
final class ReplyJudge {
    private static final String NO_CHANGE = "it changed nothing";

    private final Assignment work;
    private final EditQuestions questions;
    private final List<String> done;
    private final List<Excerpt> waiting;
    private final boolean optional;

    /// The doubts that the model has been told of. A flaw that it sends again may be the grammar's.
    private final Set<String> sentBack = new HashSet<>();

    /// @param waiting the parts above this one that are yet to be rewritten
    /// @param optional whether the part may come back unchanged with no question asked
    ReplyJudge(Assignment work, EditQuestions questions, List<String> done, List<Excerpt> waiting, boolean optional) {
        this.optional = optional;
        this.work = work;
        this.questions = questions;
        this.done = done;
        this.waiting = waiting;
    }

    Optional<String> objection(Redraft redrafted, Excerpt shown) {
        if (redrafted.before().equals(redrafted.after())) {
            // A small model calls nearly any code right, so it must first send it back unchanged a second time.
            boolean right = optional
                    || redrafted.before().isEmpty()
                    || ((work.budget().large() || !sentBack.add(NO_CHANGE))
                            && work.model().ask(questions.alreadyRight(shown, done)));
            return right ? Optional.empty() : Optional.of(NO_CHANGE);
        }

        return redrafted
                .fault()
                .or(() -> redrafted
                        .doubled()
                        .filter(original -> !shown.isWhole() && !mayYetGo(original))
                        .map(ReplyJudge::repeated)
                        .findFirst())
                .or(() -> redrafted.flaw().filter(sentBack::add))
                .or(() -> loss(redrafted))
                .or(() -> redrafted
                        .noLongerReturning()
                        .map("it left out the `return` of `%s`"::formatted)
                        .filter(sentBack::add));
    }

    private Optional<String> loss(Redraft redrafted) {
        boolean insists = !sentBack.add("loses " + redrafted.losses());
        return redrafted.stillUsed().filter(sentBack::add).or(() -> unmeantLoss(redrafted, insists));
    }

    /// Code that moves down the file is there twice until its old part has been rewritten too.
    private boolean mayYetGo(Declaration original) {
        return waiting.stream()
                .anyMatch(part -> part.from() < original.lines().last()
                        && original.lines().first() <= part.to());
    }

    /// A large model's word is enough. A small one must take the task for one that removes code, and needs one more
    /// sign: the task or its own plan names what is lost, or it sends the same loss after being told of it. With
    /// both of those, a task that moves or renames will do as well.
    private Optional<String> unmeantLoss(Redraft redrafted, boolean insists) {
        List<String> losses = redrafted.losses();
        if (losses.isEmpty()) {
            return Optional.empty();
        }
        String reason = "it left out %s. Keep all that the task does not remove".formatted(EditQuestions.named(losses));
        boolean named = redrafted.losesOnlyWhatIsNamedIn(work.task().text() + "\n" + questions.step());

        boolean meant = work.budget().large()
                ? work.model().ask(questions.meant(redrafted.path(), losses))
                : !abridges(redrafted)
                        && ((named && insists && work.need().isStructural())
                                || ((named || insists) && work.model().ask(questions.removes())));
        return meant ? Optional.empty() : Optional.of(reason);
    }

    /// A small model saves itself the typing by emptying functions, and does so again when told.
    private boolean abridges(Redraft redrafted) {
        Set<String> asked = Identifiers.in(work.task().text()).collect(Collectors.toSet());
        return redrafted.abridged().anyMatch(name -> !Identifiers.in(name).allMatch(asked::contains));
    }

    static String repeated(Declaration declaration) {
        return "it repeated `%s`, which lies outside the part".formatted(declaration.signature());
    }
}
