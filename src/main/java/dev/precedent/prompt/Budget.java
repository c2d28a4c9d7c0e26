package dev.precedent.prompt;

/// How many tokens each part of a prompt may take. A slow model gets the floor; the shares grow with its measured
/// speed, and never past a fixed share of its context.
///
/// @param speed prompt tokens a second, or 0 while unknown
public record Budget(int context, double speed) {
    private static final int QUICK = 150;

    /// An expert's required docs.
    public int expertDocs() {
        return share(420, 8, 0.35);
    }

    /// A stage's own docs.
    public int stageDocs() {
        return share(110, 2, 0.08);
    }

    /// The experts' passages that are carried on to Implement.
    public int passages() {
        return share(160, 3, 0.12);
    }

    /// Precedents and things to avoid.
    public int rules() {
        return share(220, 3, 0.12);
    }

    /// The code to be rewritten. The reply repeats it, so it costs this twice, and writing is the slow half.
    public int code() {
        return share(700, 4, 0.2);
    }

    /// Files that are shown only to be read.
    public int references() {
        return share(300, 5, 0.12);
    }

    /// The files that a question is answered from.
    public int sources() {
        return share(700, 12, 0.4);
    }

    /// What a failing check printed.
    public int failure() {
        return share(180, 2, 0.06);
    }

    /// Whether experts are asked to quote their docs, and Implement is shown the failing tests. Both cost a slow
    /// machine seconds, and the small models that run there quote themselves and rewrite the test.
    public boolean isQuick() {
        return speed >= QUICK;
    }

    private int share(int floor, double seconds, double mostOfContext) {
        return (int) Math.min(Math.max(floor, speed * seconds), context * mostOfContext);
    }
}
