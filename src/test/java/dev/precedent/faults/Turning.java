package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.Words;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookEvent;
import java.util.ArrayList;
import java.util.List;

/// An editor's agent adds a file in each turn, between its hooks, and the turns are then stored as runs.
final class Turning implements Work {
    private final Developer developer;
    private final Watcher window;
    private final List<String> acknowledged = new ArrayList<>();
    private int begun;

    Turning(Developer developer, Watcher window) {
        this.developer = developer;
        this.window = window;
    }

    @Override
    public void step() {
        String file = "turns/%d.txt".formatted(++begun);
        developer.app().order("hook", HookEvent.Kind.PROMPTED, file);
        developer.repo().write(file, "row\n");
        developer.app().order("hook", HookEvent.Kind.ACTED, "");
        developer.app().order("hook", HookEvent.Kind.STOPPING, "");
        acknowledged.add(file);
        developer.app().order("check");
    }

    /// A client does not call a hook again. Its session ends, which closes a turn that is still open.
    @Override
    public void recover() {
        developer.app().order("hook", HookEvent.Kind.ENDED, "");
    }

    @Override
    public int audit() {
        developer.app().order("check");
        List<RunSummary> turns = window.session().runs().list(0, Integer.MAX_VALUE).stream()
                .filter(run -> run.author().equals(developer.name())
                        && run.request().client().equals(Words.of(Editor.CLAUDE_CODE)))
                .toList();
        assertThat(turns)
                .extracting(run -> run.request().task())
                .as("The turns' prompts")
                .containsAll(acknowledged)
                .doesNotHaveDuplicates();
        for (RunSummary turn : turns) {
            assertThat(turn.changedFiles())
                    .as("The files of turn %s", turn.runId())
                    .containsExactly(turn.request().task());
            assertThat(window.session().runs().get(turn.runId()).trace().all(RunEvent.Ended.class))
                    .as("The ends of turn %s", turn.runId())
                    .hasSize(1);
        }
        return acknowledged.size();
    }
}
