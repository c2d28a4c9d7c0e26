package dev.precedent.model.knowledge;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.project.Secrets;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/// Code that breaks a rule, and code that keeps it. It is shared with a team, so its secrets are masked.
public record Samples(List<String> bad, List<String> good) {
    public static final Samples NONE = new Samples(List.of(), List.of());

    private static final int MOST = 50;
    private static final int LONGEST = 4_000;

    /// Samples from outside, refused if they are past the limit or one is both bad and good.
    public static Samples checked(List<String> bad, List<String> good) {
        Samples samples = NONE.plus(new Samples(bad, good));
        if (bad.size() + good.size() > MOST
                || Stream.concat(bad.stream(), good.stream()).anyMatch(code -> code.length() > LONGEST)) {
            throw PrecedentException.badInput("A rule may have at most %d examples, of %s each."
                    .formatted(MOST, Words.count(LONGEST, "character")));
        }
        if (!Collections.disjoint(samples.bad, samples.good)) {
            throw PrecedentException.badInput("The same code is given as bad and as good. Leave one of them out.");
        }
        return samples;
    }

    public Samples plus(Samples more) {
        return new Samples(joined(bad, more.bad), joined(good, more.good));
    }

    private static List<String> joined(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream())
                .map(code -> Secrets.mask(code.strip()))
                .filter(code -> !code.isEmpty())
                .distinct()
                .toList();
    }
}
