package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.ACCENT;
import static dev.precedent.cli.terminal.Style.QUIET;

import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.model.AgentId;
import dev.precedent.model.Words;
import dev.precedent.model.run.AgentStatus;
import dev.precedent.model.run.AgentTrace;
import dev.precedent.model.run.Trace;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/// The live view of a run: a row for each agent, with what it is doing now.
public final class AgentBoard {
    /// How long the spinner stays in one position, and so how often the board is worth drawing.
    public static final int MILLIS_PER_FRAME = 100;

    private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

    private AgentBoard() {}

    public static TextPage draw(TextPage page, Trace trace, Instant now) {
        return page.table(Stream.concat(Stream.of(trace.of(AgentId.ORCHESTRATOR)), trace.agents().stream())
                .map(agent -> List.of(
                        icon(agent.status(), now).then(" " + agent.agentId()),
                        QUIET.of("%-9s".formatted(Words.of(agent.status()))),
                        QUIET.of("%7s"
                                .formatted(Labels.duration(
                                        Math.max(0, agent.elapsed(now).toMillis())))),
                        QUIET.of(agent.agentId().equals(AgentId.ORCHESTRATOR) ? "" : "knows " + agent.knowledgeCount()),
                        Text.of(activity(agent))))
                .toList());
    }

    private static Text icon(AgentStatus status, Instant now) {
        int frame = Math.floorMod(now.toEpochMilli() / MILLIS_PER_FRAME, SPINNER.length());
        return switch (status) {
            case SPAWNED, READING, THINKING -> ACCENT.of(SPINNER.substring(frame, frame + 1));
            case COMPLETED, FAILED -> Labels.mark(status == AgentStatus.COMPLETED);
            case STOPPED -> QUIET.of("-");
        };
    }

    private static String activity(AgentTrace agent) {
        return agent.exchanges().reversed().stream()
                .findFirst()
                .filter(exchange -> agent.status() == AgentStatus.THINKING && exchange.reply() == null)
                .flatMap(exchange -> exchange.text().strip().lines().reduce((_, later) -> later))
                .map(words -> "writing: " + Labels.oneLine(words))
                .or(() -> agent.events().reversed().stream()
                        .flatMap(recorded -> Narration.of(recorded.event()).stream())
                        .findFirst())
                .orElse("waiting");
    }
}
