package dev.precedent.prompt;

import dev.precedent.model.chat.ModelFacts;

/// How many tokens each part of a prompt may take. A small model gets little, because more distracts it. A large one
/// gets a share of its context, up to what a local machine reads in reasonable time.
public record Budget(int context, boolean large) {
    /// Beyond this, a larger context makes the conversation longer and no part of it larger.
    private static final int SHARED_OUT = 32_768;

    public static Budget of(ModelFacts model) {
        return new Budget(model.contextTokens(), model.isLarge());
    }

    /// An expert's required docs.
    public int expertDocs() {
        return share(420, 0.15);
    }

    /// A stage's own docs.
    public int stageDocs() {
        return share(110, 0.04);
    }

    /// The experts' passages that are carried on to Implement.
    public int passages() {
        return share(160, 0.06);
    }

    /// Precedents and things to avoid.
    public int rules() {
        return share(220, 0.06);
    }

    /// Golden rules and the corrections that a retry is for, which are worth more room than any other text.
    public int bindingRules() {
        return context / 5;
    }

    /// The outlines that a plan is made from.
    public int survey() {
        return share(350, 0.15);
    }

    /// The code to be rewritten. The reply repeats it, so it costs this twice, and writing is the slow half.
    public int code() {
        return share(700, 0.1);
    }

    /// Files that are shown only to be read, and likewise the steps already done.
    public int references() {
        return share(300, 0.1);
    }

    /// The files that a question is answered from, or one result of a tool.
    public int sources() {
        return share(900, 0.2);
    }

    /// What a failing check printed.
    public int failure() {
        return share(180, 0.05);
    }

    /// The longest reply: a new file, or a turn of the tool loop.
    public int reply() {
        return context / 4;
    }

    /// For the reply that rewrites an excerpt. A small model that has lost its way writes until it is stopped, so it
    /// is given more only once it has been cut off.
    public int roomToRewrite(Excerpt shown) {
        return shown.lines().isEmpty() ? reply() : shown.tokens() * 5 / 4 + share(500, 0.2);
    }

    /// How many parts of a long file the model chooses among at a time.
    public int partsOffered() {
        return large ? sources() / 15 : 10;
    }

    /// The calls to the model in one attempt of the tool loop.
    public int turns() {
        return large ? 100 : 30;
    }

    private int share(int ifSmall, double ofContext) {
        return (int) Math.min(
                Math.max(ifSmall, large ? Math.min(context, SHARED_OUT) * ofContext : 0), context * ofContext * 2);
    }
}
