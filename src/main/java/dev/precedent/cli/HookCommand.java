package dev.precedent.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.shape.McpSettings;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "hook",
        description = {
            "Hold git's commits, or an editor's own agent, to the rules.",
            "With a client's name alone it is what that client calls, with an event on standard input."
        },
        footer = {
            "  precedent hook install claude-code",
            "  precedent hook install git",
            "  precedent hook remove codex"
        })
final class HookCommand implements Callable<Answer> {
    private static final Logger LOG = LoggerFactory.getLogger(HookCommand.class);
    private static final String CLIENTS = "git, claude-code, codex or cursor.";

    private final Invocation call;

    @Parameters(arity = "0..1", paramLabel = "CLIENT", description = "claude-code, codex or cursor.")
    @Nullable
    Editor caller;

    enum Client {
        GIT,
        CLAUDE_CODE,
        CODEX,
        CURSOR;

        Editor editor() {
            return Editor.valueOf(name());
        }
    }

    record Edited(Client client, String file) {}

    HookCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        if (caller == null) {
            throw PrecedentException.badInput(
                    "Say what to do, as in `precedent hook install claude-code` or `precedent hook remove git`.");
        }
        call.terminal().printRaw(answer(caller));
        return Answer.NOTHING;
    }

    @Command(
            name = "install",
            description = "Add the hooks to a client's settings for this project, and keep all else.",
            footer = "  precedent hook install claude-code")
    Answer install(@Parameters(paramLabel = "CLIENT", description = CLIENTS) Client client) {
        Hooks hooks = call.precedent().hooks(call.folder());
        List<String> launcher = McpSettings.ownLauncher();
        Path file = client == Client.GIT ? hooks.git().install(launcher) : hooks.install(client.editor(), launcher);
        return Answer.of(
                new Edited(client, file.toString()),
                page -> page.line("Installed in " + file)
                        .prose(switch (client) {
                                    case GIT -> "Each commit is now checked.";
                                    case CLAUDE_CODE -> "It takes effect in Claude Code's next session.";
                                    case CODEX ->
                                        "Codex skips a hook until you approve it: trust this project, and then the hooks under /hooks.";
                                    case CURSOR -> "It takes effect once Cursor trusts this workspace.";
                                }
                                + (client == Client.GIT
                                        ? ""
                                        : " The file names this machine's paths, so keep it out of git.")));
    }

    @Command(
            name = "remove",
            description = "Take them out again, and keep all else.",
            footer = "  precedent hook remove git")
    Answer remove(@Parameters(paramLabel = "CLIENT", description = CLIENTS) Client client) {
        Hooks hooks = call.precedent().hooks(call.folder());
        Path file = client == Client.GIT ? hooks.git().remove() : hooks.remove(client.editor());
        return Answer.of(new Edited(client, file.toString()), page -> page.line("Precedent is not in " + file));
    }

    /// No fault of Precedent's may stop the agent, so none is thrown.
    private String answer(Editor editor) {
        var protocol = new HookProtocol(editor, MissingNode.getInstance());
        try {
            try {
                protocol = new HookProtocol(
                        editor, new ObjectMapper().readTree(call.shell().in()));
            } catch (IOException _) {
                hooks(protocol).forEach(hooks -> hooks.noteFault(editor, "What it sent is not JSON."));
            }
            Optional<HookEvent> event = protocol.event();
            return protocol.written(
                    event.isEmpty()
                            ? HookReply.NOTHING
                            : hooks(protocol).stream()
                                    .map(hooks -> hooks.answer(event.get()))
                                    .reduce(HookReply.NOTHING, HookReply::plus));
        } catch (RuntimeException failure) {
            LOG.warn("A hook of {} failed", editor.title(), failure);
            return protocol.written(HookReply.NOTHING);
        }
    }

    /// The agent may have gone to a folder outside the repository or to one within it, and a workspace may have
    /// several.
    private Collection<Hooks> hooks(HookProtocol protocol) {
        var byRoot = new LinkedHashMap<Path, Hooks>();
        for (String folder : Stream.concat(
                        protocol.folders(),
                        Stream.ofNullable(call.shell().environment().get("CLAUDE_PROJECT_DIR")))
                .distinct()
                .toList()) {
            try {
                Hooks hooks = call.precedent().hooks(call.shell().folder().resolve(folder));
                byRoot.putIfAbsent(hooks.root(), hooks);
            } catch (PrecedentException e) {
                LOG.debug("Not in a repository: {}", e.getMessage());
            }
        }
        return byRoot.isEmpty() ? List.of(call.precedent().hooks(call.folder())) : byRoot.values();
    }
}
