package dev.precedent.engine.implement;

import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.Words;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.ToolCall;
import dev.precedent.model.chat.ToolSpec;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.Exit;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.Conversation;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.ToolCalls;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/// For models that are good with tools: native calls, until the model says that it is done or a named limit ends it.
public final class ToolLoop implements Implementer {
    @Override
    public Report implement(Assignment work, Workbench bench) {
        return new Loop(work, bench).run();
    }

    private static final class Loop {
        /// Tokens are only estimated, so each refusal by the server takes this much off the room.
        private static final double AFTER_AN_OVERFLOW = 0.75;

        private final Assignment work;
        private final Workbench bench;
        private final Conversation conversation;
        private final StallWatch headway = new StallWatch();
        private final Set<String> reminded = new HashSet<>();
        private final Set<String> news = new LinkedHashSet<>();
        private final int actionsBefore;
        private int room;

        Loop(Assignment work, Workbench bench) {
            this.work = work;
            this.bench = bench;
            this.conversation = LoopPrompt.of(work, bench);
            this.room = work.budget().context() - work.budget().reply();
            this.actionsBefore = bench.actions().size()
                    - work.soFar().all(RunEvent.Acted.class).size();
        }

        Report run() {
            for (int turn = work.soFar().all(RunEvent.Replied.class).size();
                    turn < work.budget().turns();
                    turn++) {
                Optional<Report> end = conversation
                        .next(Tools.ALL, room, work.budget().reply())
                        .map(this::turn)
                        .orElseGet(() -> Optional.of(stopped(Exit.CONTEXT_FULL)))
                        .or(() -> headway.exit().map(this::stopped));
                if (end.isPresent()) {
                    return end.get();
                }
            }
            return stopped(Exit.TURN_LIMIT);
        }

        private Optional<Report> turn(Prompt prompt) {
            try {
                Reply reply = work.model().complete("Choosing what to do next", prompt);
                List<ToolCall> calls = ToolCalls.in(reply);
                if (calls.isEmpty()
                        && (reply.cutOff()
                                || ToolCalls.attemptedIn(reply)
                                || reply.answer().isBlank())) {
                    return mistake(reply.cutOff() ? "cut off" : "unreadable");
                }
                conversation.replied(reply, calls);
                if (calls.isEmpty()) {
                    // Models often stop to say what they will do next.
                    return remind("no call", List.of()) ? Optional.empty() : finish(reply.answer(), "");
                }
                return carryOut(calls);
            } catch (LanguageModel.UnreadableCall _) {
                return mistake("unreadable");
            } catch (LanguageModel.PromptTooLong _) {
                room = (int) (prompt.tokens() * AFTER_AN_OVERFLOW);
                return Optional.empty();
            }
        }

        private Optional<Report> carryOut(List<ToolCall> calls) {
            boolean useful = false;
            boolean refused = false;
            Optional<Map<String, String>> finishing = Optional.empty();
            for (ToolCall call : calls) {
                Optional<ToolSpec> tool = Tools.named(call.name());
                Parsed<Map<String, String>> arguments = tool.map(known -> ToolCalls.arguments(call, known))
                        .orElseGet(() -> new Parsed.Unusable<>("there is no tool " + Words.shorten(call.name(), 60)));
                switch (arguments) {
                    case Parsed.Unusable<Map<String, String>>(String reason) -> {
                        work.model().record(new RunEvent.Noted("A call was refused: " + reason + ".", false));
                        conversation.result(call, "Refused: " + reason + ".");
                        refused = true;
                    }
                    case Parsed.Usable<Map<String, String>>(Map<String, String> given)
                    when tool.equals(Optional.of(Tools.FINISH)) -> {
                        conversation.result(call, "Noted.");
                        finishing = Optional.of(given);
                    }
                    case Parsed.Usable<Map<String, String>>(Map<String, String> given) -> {
                        Workbench.Outcome outcome = carryOut(tool.orElseThrow(), given);
                        conversation.result(call, outcome.text());
                        useful |= outcome.done();
                        refused |= !outcome.done();
                    }
                }
            }
            if (!news.isEmpty()) {
                conversation.say("news", List.copyOf(news));
                news.clear();
                return Optional.empty();
            }
            headway.turnEnded(useful);
            // A model that finishes in the same breath has not seen what was refused.
            return refused
                    ? Optional.empty()
                    : finishing.flatMap(
                            given -> finish(given.getOrDefault("summary", ""), given.getOrDefault("left", "")));
        }

        /// An edit waits until the model has heard what the file's expert and rules say.
        private Workbench.Outcome carryOut(ToolSpec tool, Map<String, String> arguments) {
            String path = Tools.path(arguments);
            if (Tools.writes(tool) && bench.reader().obstacle(path).isEmpty()) {
                List<String> unheard = work.advice().on(path).essentials().stream()
                        .filter(text -> !conversation.holds(text))
                        .toList();
                if (!unheard.isEmpty()) {
                    news.addAll(unheard);
                    return bench.refuse(
                            Action.of(tool.equals(Tools.EDIT) ? Action.Kind.EDIT : Action.Kind.CREATE, path, ""),
                            "Not applied yet: this file has rules or advice of its own, which come first.");
                }
            }
            boolean repeats = headway.repeats(tool, arguments);
            Workbench.Outcome outcome = new Tools(bench).call(tool, arguments);
            if (outcome.done() && Tools.changes(tool)) {
                headway.changed();
            }
            return repeats
                    ? new Workbench.Outcome(
                            outcome.done(),
                            outcome.text() + "\n\nYou have made this very call before. Do something else, or finish.")
                    : outcome;
        }

        /// A model may overlook that a change was refused, so it is told once before its word is taken.
        private Optional<Report> finish(String summary, String left) {
            if (!left.isBlank()) {
                // Some models fill every argument, if only with a word for "nothing".
                return remind("left", List.of(left))
                        ? Optional.empty()
                        : Optional.of(new Report(Exit.UNFINISHED, List.of(left.strip()), summary));
            }
            List<String> refused = refused();
            if (!refused.isEmpty() && remind("refused", refused)) {
                return Optional.empty();
            }
            return Optional.of(new Report(refused.isEmpty() ? Exit.DONE : Exit.UNFINISHED, refused, summary));
        }

        /// Says a thing the first time that it is due, and returns whether it did.
        private boolean remind(String part, List<String> items) {
            boolean due = reminded.add(part);
            if (due) {
                conversation.say(part, items);
            }
            return due;
        }

        private Optional<Report> mistake(String part) {
            conversation.say(part, List.of());
            headway.turnEnded(false);
            return Optional.empty();
        }

        private Report stopped(Exit exit) {
            return new Report(exit, refused(), "");
        }

        /// The changes of this attempt that were refused and never made. One that missed its file is no such change.
        private List<String> refused() {
            List<RunEvent.Acted> actions = bench.actions();
            List<String> files = bench.reader().worktree().files();
            return new WorkDone(actions.subList(actionsBefore, actions.size()).stream()
                            .filter(acted -> acted.done()
                                    || acted.action().kind() == Action.Kind.CREATE
                                    || files.contains(acted.action().path())
                                    || work.named().contains(acted.action().path()))
                            .toList())
                    .left(true);
        }
    }
}
