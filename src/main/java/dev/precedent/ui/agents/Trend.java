package dev.precedent.ui.agents;

import dev.precedent.model.knowledge.Mark;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/// A success rate as it stood after each of a series of results.
///
/// @param points at most a chart's worth, always with the last
record Trend(List<Point> points, int successes, int judged) {
    private static final int MOST_POINTS = 60;

    /// The rate after the `number`th result, counted from 1.
    record Point(int number, Instant at, boolean succeeded, int successes, int judged) {
        double rate() {
            return (double) successes / judged;
        }
    }

    /// Each point looks back over `window` results at most.
    static Trend of(List<Mark> marks, int window) {
        int[] sums = new int[marks.size() + 1];
        int stride = Math.ceilDiv(marks.size(), MOST_POINTS);
        var points = new ArrayList<Point>();
        for (int number = 1; number <= marks.size(); number++) {
            Mark mark = marks.get(number - 1);
            sums[number] = sums[number - 1] + (mark.succeeded() ? 1 : 0);
            if ((marks.size() - number) % stride == 0) {
                int judged = Math.min(number, window);
                points.add(
                        new Point(number, mark.at(), mark.succeeded(), sums[number] - sums[number - judged], judged));
            }
        }
        return new Trend(List.copyOf(points), sums[marks.size()], marks.size());
    }
}
