package dev.precedent.eval;

import dev.precedent.model.chat.Reply;
import dev.precedent.model.eval.Conditions;
import dev.precedent.model.eval.Results;
import dev.precedent.model.eval.TrialResult;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/// Where results and replies outlive an eval.
public interface EvalStore {
    /// The folder of the trials that ran under these conditions.
    String folder(Conditions conditions);

    /// Oldest first.
    List<TrialResult> trials(Conditions conditions);

    void add(Conditions conditions, TrialResult trial, String transcript);

    /// Forgets some trials, so that an interrupted fresh start does not resume into old results.
    void forget(Conditions conditions, Predicate<TrialResult> which);

    void keepLatest(Results results);

    Optional<Results> latest();

    Optional<Reply> reply(String key);

    void keepReply(String key, Reply reply);
}
