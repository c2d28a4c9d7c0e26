package dev.precedent.engine.implement;

import dev.precedent.engine.port.Worktree;
import dev.precedent.model.chat.ToolSpec;
import dev.precedent.model.code.Symbol;
import dev.precedent.model.run.Action;
import dev.precedent.prompt.EditQuestions;
import dev.precedent.prompt.ExactEdit;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Redraft;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/// The workbench as tools, and what each call does on it.
record Tools(Workbench bench) {
    private static final ToolSpec.Parameter PATH = text("path", "Relative to the repository's root");
    private static final ToolSpec.Parameter DECLARING = text("path", "The file that declares it");
    private static final ToolSpec.Parameter INTENDED =
            optional("intended", ToolSpec.Type.BOOLEAN, "Set only when a result has asked you to confirm this change");

    static final ToolSpec LIST = tool(
            "list_files",
            "List a folder's files and folders.",
            optional("path", ToolSpec.Type.STRING, "The folder; by default the root"));
    static final ToolSpec SEARCH = tool(
            "search",
            "Find the lines and file names that hold an exact text.",
            text("text", "Plain text, not a pattern"));
    static final ToolSpec READ = tool(
            "read_file",
            "Read a file. A long one comes in pages.",
            PATH,
            optional("first_line", ToolSpec.Type.INTEGER, "Where the page starts"));
    static final ToolSpec OUTLINE = tool("outline", "List a file's declarations, with their lines.", PATH);
    static final ToolSpec USES =
            tool("find_uses", "List the lines of code that use a symbol.", DECLARING, text("symbol", "Its name"));
    static final ToolSpec EDIT = tool(
            "edit_file",
            "Replace exact text in a file.",
            PATH,
            text("old_text", "Copied exactly from the file, with enough lines to be unique"),
            text("new_text", "What takes its place"),
            optional("replace_all", ToolSpec.Type.BOOLEAN, "Replace every occurrence"),
            INTENDED);
    static final ToolSpec CREATE = tool(
            "create_file", "Create a file that does not exist yet.", PATH, text("content", "Its whole text"), INTENDED);
    static final ToolSpec DELETE = tool("delete_file", "Delete a file.", PATH);
    static final ToolSpec MOVE = tool(
            "move_file", "Move or rename a file, and correct the imports of it.", PATH, text("to", "Its new path"));
    static final ToolSpec RENAME = tool(
            "rename_symbol",
            "Rename a function, type, variable or style class everywhere.",
            DECLARING,
            text("symbol", "Its name now"),
            text("to", "Its new name"));
    static final ToolSpec CHECK = tool("run_checks", "Run the project's checks.");
    static final ToolSpec FINISH = tool(
            "finish",
            "End the work.",
            text("summary", "What you changed, or why nothing had to change"),
            optional("left", ToolSpec.Type.STRING, "What you could not do. Leave it out if all is done"));

    static final List<ToolSpec> ALL =
            List.of(LIST, SEARCH, READ, OUTLINE, USES, EDIT, CREATE, DELETE, MOVE, RENAME, CHECK, FINISH);

    static Optional<ToolSpec> named(String name) {
        return ALL.stream().filter(tool -> tool.name().equals(name)).findFirst();
    }

    static boolean writes(ToolSpec tool) {
        return tool.equals(EDIT) || tool.equals(CREATE);
    }

    static boolean changes(ToolSpec tool) {
        return List.of(EDIT, CREATE, DELETE, MOVE, RENAME).contains(tool);
    }

    /// Any tool but [#FINISH], which is the loop's own.
    Workbench.Outcome call(ToolSpec tool, Map<String, String> arguments) {
        UnaryOperator<String> given = name -> arguments.getOrDefault(name, "");
        String path = path(arguments);
        boolean intended = Boolean.parseBoolean(given.apply("intended"));
        return switch (tool.name()) {
            case "list_files" -> bench.list(path);
            case "search" -> bench.search(given.apply("text"));
            case "read_file" -> bench.read(path, Integer.parseInt(arguments.getOrDefault("first_line", "1")));
            case "outline" -> bench.outline(path);
            case "find_uses" -> bench.uses(new Symbol(path, given.apply("symbol")));
            case "edit_file" ->
                edit(
                        path,
                        new ExactEdit(
                                given.apply("old_text"),
                                given.apply("new_text"),
                                Boolean.parseBoolean(given.apply("replace_all"))),
                        intended);
            case "create_file" -> create(path, given.apply("content"), intended);
            case "delete_file" -> bench.carryOut(Action.of(Action.Kind.DELETE, path, ""));
            case "move_file" ->
                bench.carryOut(Action.of(Action.Kind.MOVE, path, plain(given.apply("to")))
                        .spelledOut());
            case "rename_symbol" ->
                rename(new Action(Action.Kind.RENAME, path, given.apply("symbol"), given.apply("to")));
            case "run_checks" -> bench.check();
            default -> throw new IllegalArgumentException(tool.name());
        };
    }

    static String path(Map<String, String> arguments) {
        return plain(arguments.getOrDefault("path", ""));
    }

    private static String plain(String path) {
        return path.replaceFirst("^(\\./)+", "");
    }

    private Workbench.Outcome rename(Action action) {
        return action.symbol().isBlank() ? bench.refuse(action, "symbol is empty.") : bench.carryOut(action);
    }

    private Workbench.Outcome edit(String path, ExactEdit edit, boolean intended) {
        Action action = Action.of(Action.Kind.EDIT, path, "");
        try {
            String before = bench.existing(path);
            return switch (edit.applyTo(before)) {
                case Parsed.Usable<String>(String after) -> write(action, before, after, intended);
                case Parsed.Unusable<String>(String reason) -> bench.refuse(action, reason);
            };
        } catch (Worktree.Refused refused) {
            return bench.refuse(action, String.valueOf(refused.getMessage()));
        }
    }

    private Workbench.Outcome create(String path, String content, boolean intended) {
        Action action = Action.of(Action.Kind.CREATE, path, "");
        return bench.reader().text(path).isPresent()
                ? bench.refuse(action, "It exists already. Change it with edit_file.")
                : write(action, bench.reader().worktree().original().text(path).orElse(""), content, intended);
    }

    private Workbench.Outcome write(Action action, String before, String after, boolean intended) {
        Redraft redraft = bench.reader().redraft(action.path(), before, after);
        Optional<String> doubt = redraft.flaw()
                .map(flaw -> "Not applied: " + flaw + ". Correct it. If the code is valid")
                .or(() -> Optional.of(redraft.losses())
                        .filter(losses -> !losses.isEmpty())
                        .map(losses -> "Not applied: it would remove %s. If you mean that"
                                .formatted(EditQuestions.named(losses))))
                .filter(_ -> !intended)
                .map(reason -> reason + ", send the same call with intended set to true.");
        return redraft.fault()
                .map(fault -> "Not applied: " + fault + ".")
                .or(() -> doubt)
                .map(reason -> bench.refuse(action, reason))
                .orElseGet(() -> bench.write(action, after, redraft.losses()));
    }

    private static ToolSpec tool(String name, String description, ToolSpec.Parameter... parameters) {
        return new ToolSpec(name, description, List.of(parameters));
    }

    private static ToolSpec.Parameter text(String name, String description) {
        return new ToolSpec.Parameter(name, ToolSpec.Type.STRING, description, true);
    }

    private static ToolSpec.Parameter optional(String name, ToolSpec.Type type, String description) {
        return new ToolSpec.Parameter(name, type, description, false);
    }
}
