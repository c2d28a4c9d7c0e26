package dev.precedent.engine.docs;

/// A part of a doc, with how much it bears on a task, from 0 to 1.
///
/// @param index its place among the doc's parts
record ScoredPart(Candidate candidate, int index, double relevance) {
    /// Below this a passage is no more about the task than any other text on software is.
    static final double RELEVANT = 0.25;

    Doc.Part part() {
        return candidate.doc().parts().get(index);
    }

    boolean isRelevant() {
        return relevance >= RELEVANT;
    }
}
