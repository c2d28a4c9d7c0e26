package dev.precedent.engine.turn;

import dev.precedent.engine.api.GitHook;
import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.port.HookSettings;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.engine.port.TurnFiles;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.project.Secrets;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import dev.precedent.model.turn.HookReply;
import dev.precedent.model.turn.HookStanding;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// [Hooks] for one checkout.
public record AgentHooks(Parts parts, Supplier<HookSettings> settings, Supplier<GitHook> gitHook) implements Hooks {
    private static final Logger LOG = LoggerFactory.getLogger(AgentHooks.class);

    /// What a call works with.
    public record Parts(
            LocalChanges changes,
            RuleFiles rules,
            TurnFiles turns,
            Parsers parsers,
            TurnBriefing briefing,
            InstantSource clock) {}

    @Override
    public Path root() {
        return parts.changes().root();
    }

    @Override
    public GitHook git() {
        return gitHook.get();
    }

    @Override
    public Path install(Editor editor, List<String> launcher) {
        return settings.get().install(editor, launcher);
    }

    @Override
    public Path remove(Editor editor) {
        return settings.get().remove(editor);
    }

    @Override
    public HookReply answer(HookEvent event) {
        try {
            return parts.turns().exclusively(() -> {
                var call = new HookCall(parts, event);
                HookReply reply = call.answer();
                parts.turns().noteCall(event.editor(), call.fault().orElse(null));
                return reply;
            });
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            LOG.warn("A hook of {} failed", event.editor().title(), failure);
            noteFault(
                    event.editor(),
                    failure instanceof PrecedentException known
                            ? known.getMessage()
                            : "Precedent hit a fault of its own: " + failure);
            return HookReply.NOTHING;
        }
    }

    @Override
    public void noteFault(Editor editor, String fault) {
        parts.turns().noteCall(editor, Words.shorten(Secrets.mask(fault), 400));
    }

    @Override
    public List<HookStanding> standings() {
        HookSettings files = settings.get();
        return Stream.of(Editor.values())
                .map(editor -> parts.turns().standing(editor, files.isInstalled(editor)))
                .toList();
    }
}
