package dev.precedent.cli.terminal;

import dev.precedent.model.Progress;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/// Names each step of long work. One that lasts also gets a bar in a terminal, and elsewhere a line at each tenth.
public final class ProgressMeter implements Progress {
    private static final int BAR_WIDTH = 24;
    private static final Duration QUICK = Duration.ofMillis(800);

    private final Terminal terminal;
    private final InstantSource clock;
    private String step = "";
    private Instant began = Instant.EPOCH;
    private int shownPercent;

    public ProgressMeter(Terminal terminal, InstantSource clock) {
        this.terminal = terminal;
        this.clock = clock;
    }

    @Override
    public synchronized void report(String step, long done, long total) {
        Instant now = clock.instant();
        if (!step.equals(this.step)) {
            this.step = step;
            began = now;
            shownPercent = 0;
            terminal.note(step);
        }
        if (total > 0 && now.isAfter(began.plus(QUICK))) {
            show(Math.clamp(done * 100 / total, 0, 100));
        }
    }

    private void show(int percent) {
        if (terminal.canRedraw() && percent != shownPercent) {
            int filled = percent * BAR_WIDTH / 100;
            terminal.redraw(terminal.newPage()
                    .line(Text.of("  ")
                            .then(Style.ACCENT.of("█".repeat(filled)))
                            .then(Style.QUIET.of("░".repeat(BAR_WIDTH - filled)))
                            .then(" " + percent + "%")));
        } else if (percent / 10 > shownPercent / 10) {
            terminal.note("  " + percent + "%");
        }
        shownPercent = percent;
    }
}
