package dev.precedent.model.run;

import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.code.Dangling;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// One step of a run. The type's and its components' names are part of the stored format.
public sealed interface RunEvent {
    /// The orchestrator took the run up, for the first time or again.
    ///
    /// @param base the git tree that the worktree starts from
    record Started(String model, String base) implements RunEvent {}

    /// A follow-up took up where an earlier run had left off.
    ///
    /// @param tasks those of the runs before it, oldest first
    /// @param files those that they changed
    /// @param diff their change, if it is not applied and so is part of this run's; else an empty string
    record Continued(List<String> tasks, List<String> files, String diff) implements RunEvent {}

    /// The orchestrator settled how to work with the model.
    record Profiled(ModelProfile profile) implements RunEvent {}

    /// The orchestrator chose the experts, and whether the task needs an edit or an answer.
    ///
    /// @param need null in a stored run that has none
    record Planned(
            List<AgentId> experts, boolean edit, @Nullable Need need) implements RunEvent {}

    /// An agent came to life. Implement and Verify do so once for each attempt.
    ///
    /// @param reason why this agent, in words for a person
    record Spawned(int attempt, String reason) implements RunEvent {}

    /// The agent loaded its knowledge, and the list of docs that it must read.
    record ContextLoaded(int decisions, int patterns, List<String> requiredDocs) implements RunEvent {}

    record Matched(Match match) implements RunEvent {}

    /// These precedents apply, but the prompt had no room for them.
    record Withheld(List<Match> rules) implements RunEvent {
        public String inWords() {
            return rules.getFirst().text() + (rules.size() == 1 ? "" : " (and %d more)".formatted(rules.size() - 1));
        }
    }

    record DocRead(Reading reading) implements RunEvent {}

    /// The agent began to work something out.
    ///
    /// @param prompt exactly what the model was sent, or null when code does the work
    record Thinking(String about, @Nullable Prompt prompt) implements RunEvent {}

    /// The model's latest words.
    record Streamed(String text) implements RunEvent {}

    record Replied(Reply reply) implements RunEvent {}

    /// Research settled on the files in play.
    ///
    /// @param found all that the search turned up, best first
    /// @param chosen the files to start from, existing or new, or to answer from
    record FilesFound(List<FoundFile> found, List<String> chosen) implements RunEvent {}

    /// The agent said what came of its work. That is the run's own affair, and no knowledge.
    record Reported(Statement statement) implements RunEvent {}

    /// An expert made its decision. In runs of formats 1 and 2 the stages report this way too.
    ///
    /// @param followed whether the agent only followed the precedent `decisionId`, and so added no entry
    record Decided(
            DecisionId decisionId, Statement statement, double confidence, List<DecisionId> cites, boolean followed)
            implements RunEvent {}

    /// Implement settled on steps. An attempt adds further ones for what its first steps leave dangling.
    ///
    /// @param full whether the model used every step that a plan can hold, and so may have had more
    record StepsPlanned(List<Action> steps, boolean full) implements RunEvent {}

    /// Something was done on the workbench, or could not be.
    ///
    /// @param outcome what came of it, or why not, in a few words
    /// @param patch what it changed, on top of the actions before it; an empty string if nothing
    /// @param cautions what a reviewer should know of it, such as the declarations that it removed
    record Acted(Action action, boolean done, String outcome, String patch, List<String> cautions)
            implements RunEvent {}

    /// Implement stopped working on an attempt.
    ///
    /// @param left what it did not get done
    record Exited(Exit exit, List<String> left) implements RunEvent {
        /// Why it stopped and what is left, as sentences.
        public String inWords() {
            return exit.inWords()
                    + (left.isEmpty()
                            ? "."
                            : ". Left to do: " + String.join("; ", left).replaceFirst("[.]*$", "."));
        }
    }

    /// Verify found that the change took away something that is still used.
    record LeftDangling(Dangling dangling) implements RunEvent {}

    /// Implement finished an attempt.
    ///
    /// @param diff the whole change so far, against the base
    record Edited(int attempt, String diff) implements RunEvent {}

    record EditRefused(String path, String reason) implements RunEvent {}

    /// A check ran.
    ///
    /// @param attempt 0 for the check as it stood before any change
    record Checked(int attempt, CheckResult result, boolean failedBefore) implements RunEvent {}

    /// A place that a guard flags.
    ///
    /// @param onTrial true if the guard only warned; a stored event may have none
    record GuardBroken(
            int attempt,
            DecisionId decisionId,
            String rule,
            GuardViolation violation,
            @Nullable Boolean onTrial) implements RunEvent {
        public static GuardBroken of(int attempt, Judgement.Breach breach) {
            return new GuardBroken(
                    attempt,
                    breach.rule().decisionId(),
                    breach.rule().words(),
                    breach.where(),
                    !breach.rule().binding());
        }

        public boolean binds() {
            return !Boolean.TRUE.equals(onTrial);
        }
    }

    record Answered(String text) implements RunEvent {}

    /// Something that the developer should know; a warning belongs beside Apply.
    record Noted(String text, boolean warning) implements RunEvent {}

    /// The agent finished.
    ///
    /// @param succeeded false when Verify turned the change down, or Implement had no usable edit
    record Completed(boolean succeeded) implements RunEvent {}

    record Ended(RunStatus status, String message) implements RunEvent {}
}
