package dev.precedent.engine.docs;

import java.util.List;

/// A doc that an agent may be sent, and why.
record Candidate(Doc doc, Claim claim) {
    /// A doc's claim on the budget, strongest first.
    enum Claim {
        /// Configured by name, or the guide of one of the project's own agents.
        NAMED,
        /// A rules file that applies to the files in play.
        RULE,
        /// One of a configured folder or glob.
        LISTED,
        /// A rules file that applies only where it is relevant.
        ON_REQUEST,
        /// The built-in guide of an agent that has no docs of its own.
        GUIDE,
        /// The built-in guide of an agent that has.
        SPARE_GUIDE
    }

    boolean is(Claim... claims) {
        return List.of(claims).contains(claim);
    }

    boolean builtIn() {
        return is(Claim.GUIDE, Claim.SPARE_GUIDE);
    }
}
