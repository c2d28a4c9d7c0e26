package dev.precedent.model.eval;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// An eval as far as it has come.
///
/// @param planned how many trials it has when it is whole
/// @param omitted the cases and trials that could not be tried, which count neither way
/// @param folder where its trials and their transcripts are kept
public record Results(
        Conditions conditions,
        List<Arm> arms,
        int planned,
        List<TrialResult> trials,
        List<Omission> omitted,
        String folder) {
    /// Something that was not tried.
    ///
    /// @param arm null for a whole case
    public record Omission(String caseId, @Nullable Arm arm, String reason) {
        public String summary() {
            return "%s%s. %s".formatted(caseId, arm == null ? "" : ", " + Words.of(arm), reason);
        }
    }

    public boolean isWhole() {
        return trials.size() == planned;
    }

    public Results with(TrialResult trial) {
        return new Results(
                conditions,
                arms,
                planned,
                Stream.concat(trials.stream(), Stream.of(trial)).toList(),
                omitted,
                folder);
    }

    public Results with(Omission omission) {
        return new Results(
                conditions,
                arms,
                planned,
                trials,
                Stream.concat(omitted.stream(), Stream.of(omission)).toList(),
                folder);
    }

    public Results lessPlanned(int count) {
        return new Results(conditions, arms, planned - count, trials, omitted, folder);
    }

    /// The trials of the cases that every arm has finished, so that all figures are about the same cases.
    public List<TrialResult> comparable() {
        Map<String, Long> done = trials.stream().collect(groupingBy(TrialResult::caseId, Collectors.counting()));
        return trials.stream()
                .filter(trial -> done.getOrDefault(trial.caseId(), 0L) == arms.size())
                .sorted(Comparator.comparing(TrialResult::caseId).thenComparing(TrialResult::arm))
                .toList();
    }
}
