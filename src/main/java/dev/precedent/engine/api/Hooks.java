package dev.precedent.engine.api;

import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import dev.precedent.model.turn.HookStanding;
import java.nio.file.Path;
import java.util.List;

/// The hooks by which git and editors' agents meet the rules in one checkout. None needs a model or the database.
public interface Hooks {
    Path root();

    GitHook git();

    /// Adds the hooks to a client's settings, keeping all else in them, and returns the file. It may be repeated.
    ///
    /// @param launcher the command that starts Precedent, without arguments of its own
    Path install(Editor editor, List<String> launcher);

    /// Leaves the settings as they were before, and returns the file.
    Path remove(Editor editor);

    /// Whatever goes wrong is noted, and the agent is let go on.
    HookReply answer(HookEvent event);

    /// For a call that could not even be read.
    void noteFault(Editor editor, String fault);

    List<HookStanding> standings();
}
