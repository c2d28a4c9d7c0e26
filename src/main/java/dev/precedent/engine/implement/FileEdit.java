package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Action;
import dev.precedent.prompt.Briefing;
import dev.precedent.prompt.EditPrompt;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Redraft;
import dev.precedent.prompt.Task;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/// One step of a plan that writes a file. A long file is rewritten in parts, and changes wholly or not at all.
final class FileEdit {
    private static final int MOST_REFERENCES = 3;

    private final Assignment work;
    private final Workbench bench;
    private final SourceReader reader;
    private final Action step;
    private final boolean onlyStep;
    private final String path;
    private final EditQuestions questions;
    private final List<String> done;
    private final List<String> lost = new ArrayList<>();

    FileEdit(Assignment work, Workbench bench, Action step, boolean onlyStep) {
        this.work = work;
        this.bench = bench;
        this.reader = bench.reader();
        this.step = step;
        this.onlyStep = onlyStep;
        this.path = step.path();
        this.questions = new EditQuestions(work.templates(), work.task(), step.detail(), work.failure());
        this.done = new WorkDone(bench.actions()).before(path, work.budget().references());
    }

    /// @param atFault the numbers of the lines that must change, where code knows them
    void make(List<Integer> atFault) {
        Optional<String> before = reader.text(path);
        Optional<String> obstacle = reader.obstacle(path)
                .or(() -> before.filter(_ -> step.kind() == Action.Kind.CREATE).map(_ -> "it exists already"))
                .or(() -> Optional.of("it does not exist")
                        .filter(_ -> before.isEmpty()
                                && step.kind() == Action.Kind.EDIT
                                && !work.named().contains(path)));
        if (obstacle.isPresent()) {
            bench.refuse(step, obstacle.get());
            return;
        }
        try {
            switch (rewritten(before.orElse(""), atFault)) {
                case Parsed.Usable<String>(String text)
                when before.equals(Optional.of(text)) -> bench.pass(step, "the model found nothing to change");
                case Parsed.Usable<String>(String text) -> bench.write(step, text, lost);
                case Parsed.Unusable<String>(String reason) ->
                    bench.refuse(step, "the model's reply could not be used: " + reason);
            }
        } catch (UnusableReplies e) {
            bench.refuse(step, String.valueOf(e.getMessage()));
        }
    }

    /// From the bottom up, so that the parts above keep their lines.
    private Parsed<String> rewritten(String before, List<Integer> atFault) {
        var choice = new PartChoice(work, reader, path, questions);
        List<Excerpt> parts = atFault.isEmpty() ? choice.picked(before) : choice.holding(atFault, before);
        boolean small = !work.budget().large();
        // Where the step is all of the task, the task says it better.
        boolean alone = onlyStep
                && work.failure().isEmpty()
                && done.isEmpty()
                && work.task().earlier().isEmpty();
        String how = small && alone ? "" : step.detail();
        // A small model that is told of an earlier task does that one again. The step carries what it needs of it.
        Task task = small ? new Task(work.task().text(), List.of()) : work.task();
        // Pressed to change a file that needs nothing, a small model damages it.
        boolean mayBePadding = small
                && !done.isEmpty()
                && !onlyStep
                && atFault.isEmpty()
                && work.failure().isEmpty()
                && !work.named().contains(path)
                && !Diff.parse(reader.worktree().diff()).paths().contains(path);
        Briefing briefing = work.advice().on(path);
        List<Excerpt> references = references();
        String text = before;
        var waiting = new ArrayList<>(parts);
        while (!waiting.isEmpty()) {
            Excerpt part = waiting.removeLast();
            Excerpt now = Excerpt.whole(path, text);
            Excerpt shown = now.between(part.from(), Math.min(part.to(), now.to()));
            var prompt = new EditPrompt(
                    work.templates(), briefing, references, done, task, about(part, how), work.failure());
            var judge = new ReplyJudge(work, questions, done, List.copyOf(waiting), mayBePadding);
            switch (new PartRewrite(work, reader, prompt, judge).of(shown, text)) {
                case Parsed.Usable<Redraft>(Redraft redrafted) -> {
                    text = redrafted.after();
                    lost.addAll(redrafted.losses());
                }
                case Parsed.Unusable<Redraft>(String reason) -> {
                    return new Parsed.Unusable<>(reason);
                }
            }
        }
        Optional<Declaration> doubled =
                parts.size() > 1 ? reader.redraft(path, before, text).doubled().findFirst() : Optional.empty();
        return doubled.isPresent()
                ? new Parsed.Unusable<>(ReplyJudge.repeated(doubled.get()))
                : new Parsed.Usable<>(text);
    }

    /// A step without the lines that it quotes from other parts, which a small model would copy into this one.
    private static String about(Excerpt part, String step) {
        Set<String> elsewhere = part.lines().stream().map(String::strip).collect(toCollection(HashSet::new));
        part.text().lines().map(String::strip).forEach(elsewhere::remove);
        return step.lines().filter(line -> !elsewhere.contains(line)).collect(joining("\n"));
    }

    /// The other files that the task names, unless a step has changed them and so shows already. A new file also
    /// gets its likeliest neighbours, or it would be written against names that the model made up.
    private List<Excerpt> references() {
        List<String> changed = Diff.parse(reader.worktree().diff()).paths();
        Stream<String> neighbours =
                step.kind() == Action.Kind.CREATE ? work.found().stream().limit(2) : Stream.empty();
        List<String> paths = Stream.concat(work.named().stream(), neighbours)
                .distinct()
                .filter(other -> !other.equals(path)
                        && !changed.contains(other)
                        && reader.text(other).isPresent())
                // A small model that is shown a failing test rewrites the test.
                .filter(other -> work.budget().large() || !work.spared().test(other))
                .limit(MOST_REFERENCES)
                .toList();
        return paths.stream()
                .flatMap(other ->
                        reader.excerpt(other, work.about(), work.budget().references() / paths.size()).stream())
                .toList();
    }
}
