package dev.precedent.prompt;

import dev.precedent.model.docs.Passage;
import dev.precedent.model.docs.Reading;
import java.util.List;
import java.util.stream.Stream;

/// All that Implement is told about some files, beside the code and the task.
///
/// @param role its system message
/// @param docs its own
/// @param passages the experts' passages that bear most on the task
/// @param history the files' commit messages
/// @param houseRules what a doc lays down for this task
/// @param advice what the experts added to the rules
/// @param steering what the developer said of the last try at this task, just for this once
public record Briefing(
        String role,
        List<Reading> docs,
        List<Quoted> passages,
        List<String> history,
        List<String> houseRules,
        List<String> advice,
        List<String> steering,
        Guidance guidance) {

    /// A passage, with the doc that it is from.
    public record Quoted(String path, Passage passage) {}

    /// All that an edit is held to, the best first.
    public List<String> rules() {
        return Stream.of(steering.reversed(), guidance.bindingTexts(), houseRules)
                .flatMap(List::stream)
                .toList();
    }

    /// What an edit should not be made without, each as one text.
    public List<String> essentials() {
        return Stream.of(
                        passages.stream()
                                .map(quoted -> quoted.passage().headed())
                                .toList(),
                        advice,
                        rules().reversed())
                .flatMap(List::stream)
                .toList();
    }

    /// @param advised false in a repair, since the experts never saw the failure
    PromptDraft background(PromptDraft draft, boolean advised) {
        passages.forEach(quoted -> draft.doc(quoted.path(), quoted.passage().headed()));
        return draft.list("History", history)
                .list(
                        "Advice",
                        Stream.of(advised ? advice : List.<String>of(), guidance.foundTexts())
                                .flatMap(List::stream)
                                .toList())
                .list("Avoid", guidance.warningTexts())
                .leftOut(guidance.leftOut());
    }
}
