package dev.precedent.engine.implement;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Worktree;
import dev.precedent.model.Cancelled;
import dev.precedent.model.Words;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Outline;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.diff.Diff;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.CheckResult;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Budget;
import dev.precedent.prompt.CheckOutput;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.Excerpt;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/// The one set of actions on a worktree. Each is recorded as an event, whether it is done or refused, and is held to
/// the worktree's rules for paths and secrets. None takes a command.
public final class Workbench {
    private static final int LONGEST_OUTCOME = 400;
    private static final int MOST_NAMESAKES = 5;

    private final SourceReader reader;
    private final Worktree worktree;
    private final Syntax syntax;
    private final Listings listings;
    private final Surroundings run;

    /// What the workbench needs of the run around it.
    public interface Surroundings {
        void record(RunEvent.Acted acted);

        /// Every action of the run so far, in order.
        List<RunEvent.Acted> actions();

        /// Returns once the owners of these files have decided.
        void beforeChanging(List<String> paths);

        /// Runs the project's trusted checks.
        List<CheckResult> check();
    }

    /// What came of an action.
    ///
    /// @param text what it showed or did, or why it was refused
    record Outcome(boolean done, String text) {}

    private record Done(String summary, String text) {
        Done(String summary) {
            this(summary, summary);
        }
    }

    public Workbench(SourceReader reader, Budget budget, Surroundings run) {
        this.reader = reader;
        this.worktree = reader.worktree();
        this.syntax = reader.syntax();
        this.listings = new Listings(reader, budget.sources());
        this.run = run;
    }

    /// For looking at files where the model has not asked to, which is no action.
    SourceReader reader() {
        return reader;
    }

    List<RunEvent.Acted> actions() {
        return run.actions();
    }

    Outcome list(String folder) {
        return look(Action.of(Action.Kind.LIST, folder, ""), () -> {
            String entries = listings.folder(folder);
            return new Done(Words.count(entries.lines().count(), "name"), entries);
        });
    }

    Outcome search(String text) {
        return look(Action.of(Action.Kind.SEARCH, "", text), () -> {
            List<String> files = listings.filesWith(text);
            return new Done(Words.count(files.size(), "file"), listings.hits(text, files));
        });
    }

    Outcome uses(Symbol symbol) {
        var action = new Action(Action.Kind.SEARCH, symbol.path(), symbol.name(), "uses of " + symbol.name());
        return look(action, () -> {
            List<String> uses = syntax.uses(code(action), symbol).stream()
                    .map(Occurrence::toString)
                    .toList();
            return new Done(
                    Words.count(uses.size(), "line"), uses.isEmpty() ? "No code uses it." : listings.fitted(uses));
        });
    }

    Outcome read(String path, int firstLine) {
        return look(Action.of(Action.Kind.READ, path, ""), () -> {
            Excerpt page = listings.page(path, existing(path), firstLine);
            String range = page.lines().isEmpty()
                    ? "empty"
                    : "lines %s of %d".formatted(page.range(), page.lines().size());
            return new Done(range, "%s, %s:\n%s".formatted(path, range, page.text()));
        });
    }

    Outcome outline(String path) {
        return look(Action.of(Action.Kind.OUTLINE, path, ""), () -> {
            Outline outline = syntax.outline(path, existing(path));
            return new Done(Words.count(outline.declarations().size(), "declaration"), listings.outline(outline));
        });
    }

    Outcome check() {
        return look(Action.of(Action.Kind.CHECK, "", ""), () -> {
            List<CheckResult> results = run.check();
            List<CheckResult> failed =
                    results.stream().filter(result -> !result.passed()).toList();
            String summary = results.isEmpty()
                    ? "the project has none"
                    : "%d of %d pass".formatted(results.size() - failed.size(), results.size());
            return new Done(
                    summary, ("Checks: " + summary + ".\n" + CheckOutput.of(failed, listings.tokens())).strip());
        });
    }

    /// Gives a file, which may be new, the text that an edit or a creation came to.
    ///
    /// @param losses what the model has said that it means to take out
    Outcome write(Action action, String text, List<String> losses) {
        return action.path().endsWith("/")
                ? refuse(action, "That is a folder. Folders come with the files in them.")
                : rewrite(action, losses, () -> new Rewrite(Map.of(), Map.of(action.path(), text), List.of()));
    }

    /// Carries out an action that needs no model: a delete, a move, a rename or a revert.
    Outcome carryOut(Action action) {
        var symbol = new Symbol(action.path(), action.symbol());
        boolean ofAFile = action.symbol().isEmpty();
        return switch (action.kind()) {
            case DELETE ->
                ofAFile
                        ? change(action, () -> alone(action.path(), worktree::delete))
                        : rewrite(
                                action,
                                List.of("`" + action.symbol() + "`"),
                                () -> syntax.remove(code(action), symbol));
            case MOVE ->
                rewrite(
                        action,
                        List.of(),
                        () -> ofAFile
                                ? syntax.move(code(action), action.path(), action.detail())
                                : syntax.move(code(action), symbol, action.detail()));
            case RENAME ->
                rewrite(
                        action,
                        List.of(),
                        () -> withUnreadable(syntax.rename(code(action), symbol, action.detail()), symbol));
            case REVERT -> change(action, () -> alone(action.path(), worktree::revert));
            default -> throw new IllegalArgumentException(action.inWords());
        };
    }

    /// Records that an action was not done.
    Outcome refuse(Action action, String reason) {
        run.record(new RunEvent.Acted(action, false, Words.shorten(reason, LONGEST_OUTCOME), "", List.of()));
        return new Outcome(false, reason);
    }

    /// Records that an action turned out to need no change.
    Outcome pass(Action action, String reason) {
        return look(action, () -> new Done(reason));
    }

    /// @throws Worktree.Refused unless the file is there to be read
    String existing(String path) {
        return worktree.read(path).orElseThrow(() -> {
            String name = "/" + path.substring(path.lastIndexOf('/') + 1);
            String namesakes = worktree.files().stream()
                    .filter(file -> ("/" + file).endsWith(name))
                    .limit(MOST_NAMESAKES)
                    .collect(joining(", "));
            return new Worktree.Refused("\"%s\" does not exist.%s"
                    .formatted(path, namesakes.isEmpty() ? "" : " These have its name: " + namesakes));
        });
    }

    private CodeBase code(Action action) {
        if (!worktree.files().contains(action.path())) {
            existing(action.path());
        }
        return worktree.current();
    }

    /// A file that agents cannot read may use the name all the same.
    private Rewrite withUnreadable(Rewrite rename, Symbol symbol) {
        Stream<Occurrence> unreadable =
                worktree.unreadableWith(symbol.name()).stream().map(path -> new Occurrence(path, 1, ""));
        return new Rewrite(
                rename.moves(),
                rename.texts(),
                Stream.concat(rename.doubtful().stream(), unreadable).toList());
    }

    private List<String> alone(String path, Consumer<String> change) {
        run.beforeChanging(List.of(path));
        change.accept(path);
        return List.of();
    }

    private Outcome rewrite(Action action, List<String> losses, Supplier<Rewrite> workedOut) {
        return change(action, () -> {
            Rewrite rewrite = workedOut.get();
            List<String> paths = Stream.of(
                            rewrite.moves().keySet(),
                            rewrite.moves().values(),
                            rewrite.texts().keySet())
                    .flatMap(Collection::stream)
                    .distinct()
                    .toList();
            run.beforeChanging(paths);
            String before = paths.size() > 1 ? worktree.diff() : "";
            try {
                rewrite.moves().forEach(worktree::move);
                rewrite.texts().forEach(worktree::write);
            } catch (Worktree.Refused refused) {
                if (paths.size() > 1) {
                    worktree.restore(before);
                }
                throw refused;
            }
            List<String> places = rewrite.doubtful().stream()
                    .map(place -> place.path() + ":" + place.line())
                    .distinct()
                    .toList();
            return Stream.of(
                            losses.isEmpty()
                                    ? ""
                                    : "%s loses %s.".formatted(action.path(), EditQuestions.named(losses)),
                            places.isEmpty()
                                    ? ""
                                    : "The step “%s” left these as they were, and they may need it too: %s."
                                            .formatted(action.inWords(), EditQuestions.named(places)))
                    .filter(caution -> !caution.isEmpty())
                    .toList();
        });
    }

    /// @param work returns its cautions
    private Outcome change(Action action, Supplier<List<String>> work) {
        Cancelled.check();
        try {
            List<String> cautions = work.get();
            String patch = worktree.checkpoint();
            String outcome =
                    patch.isEmpty() ? "nothing changed" : Diff.parse(patch).summary();
            run.record(new RunEvent.Acted(action, true, outcome, patch, cautions));
            return new Outcome(true, ("Done: " + outcome + ". " + String.join(" ", cautions)).strip());
        } catch (Worktree.Refused refused) {
            return refuse(action, String.valueOf(refused.getMessage()));
        }
    }

    private Outcome look(Action action, Supplier<Done> work) {
        Cancelled.check();
        try {
            Done done = work.get();
            run.record(new RunEvent.Acted(action, true, done.summary(), "", List.of()));
            return new Outcome(true, done.text());
        } catch (Worktree.Refused refused) {
            return refuse(action, String.valueOf(refused.getMessage()));
        }
    }
}
