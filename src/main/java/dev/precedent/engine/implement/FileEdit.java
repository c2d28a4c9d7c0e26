package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Outline;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Bearing;
import dev.precedent.prompt.Briefing;
import dev.precedent.prompt.EditPrompt;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Parts;
import dev.precedent.prompt.Redraft;
import dev.precedent.prompt.Request;
import dev.precedent.prompt.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/// One step of a plan that writes a file. A reply is applied as it stands, or refused with its reason and asked for
/// again. A long file is rewritten in the parts that the model picks, and changes wholly or not at all.
final class FileEdit {
    private static final String NO_CHANGE = "it changed nothing";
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

    /// The chosen parts above the one in hand.
    private final List<Excerpt> waiting = new ArrayList<>();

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
        List<Excerpt> parts = atFault.isEmpty() ? chosenParts(before) : partsWith(atFault, before);
        boolean small = !work.budget().large();
        // Where the step is all of the task, the task says it better.
        boolean alone = onlyStep
                && work.failure().isEmpty()
                && done.isEmpty()
                && work.task().earlier().isEmpty();
        String how = small && alone ? "" : step.detail();
        // A small model that is told of an earlier task does that one again. The step carries what it needs of it.
        Task task = small ? new Task(work.task().text(), List.of()) : work.task();
        Briefing briefing = work.counsel().on(path);
        List<Excerpt> references = references();
        String text = before;
        waiting.addAll(parts);
        while (!waiting.isEmpty()) {
            Excerpt part = waiting.removeLast();
            Excerpt now = Excerpt.whole(path, text);
            Excerpt shown = now.between(part.from(), Math.min(part.to(), now.to()));
            var prompt = new EditPrompt(
                    work.templates(), briefing, references, done, task, about(part, how), work.failure());
            switch (rewritten(prompt, text, shown)) {
                case Parsed.Usable<String>(String after) -> text = after;
                case Parsed.Unusable<String> refused -> {
                    return refused;
                }
            }
        }
        Optional<Declaration> doubled =
                parts.size() > 1 ? reader.redraft(path, before, text).doubled().findFirst() : Optional.empty();
        return doubled.isPresent() ? new Parsed.Unusable<>(repeated(doubled.get())) : new Parsed.Usable<>(text);
    }

    /// A step without the lines that it quotes from other parts, which a small model would copy into this one.
    private static String about(Excerpt part, String step) {
        Set<String> elsewhere = part.lines().stream().map(String::strip).collect(toCollection(HashSet::new));
        part.text().lines().map(String::strip).forEach(elsewhere::remove);
        return step.lines().filter(line -> !elsewhere.contains(line)).collect(joining("\n"));
    }

    private static String repeated(Declaration declaration) {
        return "it repeated `%s`, which lies outside the part".formatted(declaration.signature());
    }

    /// Of a long file, little more than those lines: there is nothing to choose, and each needless line can be damaged.
    private List<Excerpt> partsWith(List<Integer> lines, String text) {
        Excerpt whole = Excerpt.whole(path, text);
        int budget = work.budget().code();
        return Parts.withNeighboursJoined(
                Parts.of(whole, reader.outline(path), whole.tokens() <= budget ? budget : budget / 4).stream()
                        .filter(part -> lines.stream().anyMatch(line -> part.from() < line && line <= part.to()))
                        .toList(),
                budget);
    }

    /// In the order of the file.
    private List<Excerpt> chosenParts(String text) {
        List<Excerpt> parts = reader.parts(
                path, text, work.about() + "\n" + step.detail(), work.budget().code());
        if (parts.size() == 1) {
            return parts;
        }
        Outline outline = reader.outline(path);
        var chosen = new ArrayList<Excerpt>();
        int pageSize = work.budget().partsOffered();
        boolean goOn = true;
        for (int from = 0; goOn; from += pageSize) {
            var page = new LinkedHashMap<String, Excerpt>();
            parts.stream().skip(from).limit(pageSize).forEach(part -> page.put(Parts.label(part, outline), part));
            EditQuestions.Chosen answer = work.model().ask(questions.parts(path, page, from + pageSize < parts.size()));
            chosen.addAll(answer.parts());
            goOn = answer.wantsOthers();
        }
        return Parts.withNeighboursJoined(chosen, work.budget().code());
    }

    private Parsed<String> rewritten(EditPrompt prompt, String before, Excerpt part) {
        var sentBack = new HashSet<String>();
        Excerpt shown = part;
        Optional<Excerpt> fragment = Optional.empty();
        String refusal = "";
        int room = work.budget().roomToRewrite(shown);
        for (int tried = 0; tried < Speaker.TRIES; tried++) {
            Excerpt asked = shown;
            Function<List<String>, Redraft> redraft =
                    lines -> reader.redraft(path, before, ended(asked.replacedBy(lines), before))
                            .of(asked);
            Request<List<String>> request = prompt.of(
                    asked, refusal, room, lines -> redraft.apply(lines).flaw().isEmpty());
            switch (work.model().askOnce(request.varied(tried))) {
                case Parsed.Unusable<List<String>>(String reason) -> {
                    refusal = reason;
                    room = reason.equals(EditPrompt.CUT_OFF)
                            ? room + work.budget().reply()
                            : room;
                }
                case Parsed.Usable<List<String>>(List<String> lines) -> {
                    Redraft redrafted = redraft.apply(lines);
                    refusal = objection(redrafted, asked, sentBack).orElse("");
                    if (refusal.isEmpty()) {
                        lost.addAll(redrafted.losses());
                        return new Parsed.Usable<>(redrafted.after());
                    }
                    fragment = fragment.or(() -> sentAlone(asked, redrafted, lines));
                }
            }
            // A small model often sends only the declaration that it changed, so that alone is asked for last.
            shown = tried == Speaker.TRIES - 2 ? fragment.orElse(asked) : asked;
            work.model().record(new RunEvent.EditRefused(path, "The reply was refused: " + refusal + "."));
            // Only the part is asked for now, so what the last reply left out is no longer missing.
            refusal = shown.equals(asked) ? refusal : "";
        }
        return new Parsed.Unusable<>(refusal.isEmpty() ? "it left out code" : refusal);
    }

    /// @param sentBack the flaws that the model has been told of. One that it sends again may be the grammar's.
    private Optional<String> objection(Redraft redrafted, Excerpt shown, Set<String> sentBack) {
        if (isUnchanged(redrafted)) {
            // A small model calls nearly any code right, so it must first send it back unchanged a second time.
            boolean right = redrafted.before().isEmpty()
                    || ((work.budget().large() || !sentBack.add(NO_CHANGE))
                            && work.model().ask(questions.alreadyRight(shown, done)));
            return right ? Optional.empty() : Optional.of(NO_CHANGE);
        }
        return redrafted
                .fault()
                .or(() -> redrafted
                        .doubled()
                        .filter(original -> !shown.isWhole() && !mayYetGo(original))
                        .map(FileEdit::repeated)
                        .findFirst())
                .or(() -> redrafted.flaw().filter(sentBack::add))
                .or(() -> redrafted.stillUsed().filter(sentBack::add))
                .or(() -> unmeantLoss(redrafted, sentBack));
    }

    /// Code that moves down the file is there twice until its old part has been rewritten too.
    private boolean mayYetGo(Declaration original) {
        return waiting.stream()
                .anyMatch(part -> part.from() < original.lines().last()
                        && original.lines().first() <= part.to());
    }

    /// A large model's word is enough. A small one needs two of three signs: the task or its own plan names what is
    /// lost, it sends the same loss after being told of it, and it takes the task for one that removes code.
    private Optional<String> unmeantLoss(Redraft redrafted, Set<String> sentBack) {
        List<String> losses = redrafted.losses();
        if (losses.isEmpty()) {
            return Optional.empty();
        }
        String reason = "it left out %s. Keep all that the task does not remove".formatted(EditQuestions.named(losses));
        boolean named = redrafted.losesOnlyWhatIsNamedIn(work.about() + "\n" + step.detail());
        boolean insists = !sentBack.add(reason);
        boolean meant = work.budget().large()
                ? work.model().ask(questions.meant(path, losses))
                : (named && insists) || ((named || insists) && work.model().ask(questions.removes()));
        return meant ? Optional.empty() : Optional.of(reason);
    }

    /// The one declaration that a reply stands for, if it left all else out. Of several with its name, the most alike.
    private Optional<Excerpt> sentAlone(Excerpt shown, Redraft redrafted, List<String> sent) {
        String text = String.join("\n", sent);
        List<Declaration> declared = reader.syntax().outline(path, text).declarations().stream()
                .filter(declaration -> declaration.kind() != Declaration.Kind.IMPORT)
                .toList();
        if (declared.size() != 1
                || redrafted.losses().isEmpty()
                || redrafted.is().declarations().size()
                        >= redrafted.was().declarations().size()) {
            return Optional.empty();
        }
        Set<String> names = Bearing.identifiers(text).collect(toSet());
        return redrafted.was().declarations().stream()
                .flatMap(top -> Stream.concat(Stream.of(top), top.members().stream()))
                .filter(old -> old.name().equals(declared.getFirst().name()) && old.kind() != Declaration.Kind.IMPORT)
                .filter(old -> old.lines().first() > shown.from() && old.lines().last() <= shown.to())
                .map(old -> shown.between(old.lines().first() - 1, old.lines().last()))
                .max(Comparator.comparingLong(old -> Bearing.identifiers(old.text())
                        .distinct()
                        .filter(names::contains)
                        .count()));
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

    /// A code block cannot show whether its last line is ended, so that stays as it was.
    private static String ended(String text, String before) {
        return before.isEmpty() || before.endsWith("\n") || text.isEmpty()
                ? text
                : text.substring(0, text.length() - 1);
    }

    private static boolean isUnchanged(Redraft redrafted) {
        return redrafted.before().equals(redrafted.after());
    }
}
