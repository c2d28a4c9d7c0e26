package dev.precedent.cli.terminal;

import dev.precedent.model.Progress;

/// Shows long work as a bar in a terminal, and elsewhere as a line at each tenth.
public final class ProgressMeter implements Progress {
    private static final int BAR_WIDTH = 24;

    private final Terminal terminal;
    private String step = "";
    private int shownPercent;

    public ProgressMeter(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public synchronized void report(String step, long done, long total) {
        int percent = total <= 0 ? 0 : Math.clamp(done * 100 / total, 0, 100);
        boolean begins = !step.equals(this.step);
        if (begins) {
            terminal.note(step);
        }
        if (terminal.canRedraw()) {
            if (total > 0 && (begins || percent != shownPercent)) {
                terminal.redraw(terminal.newPage().line(bar(percent)));
            }
        } else if (!begins && percent / 10 > shownPercent / 10) {
            terminal.note("  " + percent + "%");
        }
        this.step = step;
        shownPercent = percent;
    }

    private static Text bar(int percent) {
        int filled = percent * BAR_WIDTH / 100;
        return Text.of("  ")
                .then(Style.ACCENT.of("█".repeat(filled)))
                .then(Style.QUIET.of("░".repeat(BAR_WIDTH - filled)))
                .then(" " + percent + "%");
    }
}
