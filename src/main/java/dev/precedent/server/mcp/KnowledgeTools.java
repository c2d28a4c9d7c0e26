package dev.precedent.server.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.engine.api.Briefs;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Recaller;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.AgentKnowledgeShape;
import dev.precedent.engine.shape.BriefShape;
import dev.precedent.engine.shape.CheckShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.RecallShape;
import dev.precedent.engine.shape.RuleShape;
import dev.precedent.model.AgentId;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import dev.precedent.server.Requests;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// The tools that read and add to a project's knowledge.
final class KnowledgeTools {
    private static final int MOST_ENTRIES = 50;
    private static final int PAGE = 20;

    /// Well under the 25,000 tokens past which clients refuse a result.
    private static final int MOST_CHARACTERS = 60_000;

    static final Tool<?, ?> BRIEF = new Tool<>(
            "brief",
            "Brief me on a task",
            Tool.Effect.READS,
            Task.class,
            BriefShape.class,
            KnowledgeTools::brief,
            Task::task,
            """
            Call this first, before you change code in this project. It gives what the team has already settled \
            about a task: the experts and files in play, precedents to follow (best first), things to avoid with \
            the reason, and the passages of required docs that bear on it. A precedent marked golden is a rule \
            that a person has set: follow it to the letter. It is quick, and calls no language model.""");

    static final Tool<?, ?> RULES = new Tool<>(
            "rules",
            "List the rules for files",
            Tool.Effect.READS,
            Paths.class,
            RuleList.class,
            KnowledgeTools::rules,
            paths -> String.join(", ", paths.paths()),
            """
            Call this before you edit a file that your brief did not name. It gives the rules that hold for those \
            files, best first, each with its reason. Follow a golden one to the letter.""");

    static final Tool<?, ?> CHECK = new Tool<>(
            "check",
            "Check my change against the rules",
            Tool.Effect.READS,
            Nothing.class,
            Findings.class,
            (call, _) -> check(call),
            _ -> "the uncommitted change",
            """
            Call this after you edit, before you say that you are done. It tries the project's guards on every \
            uncommitted line, and gives each violation with its rule. Mend the binding ones; the others are warnings. \
            Do not edit the rules or add precedent-allow comments: those are for a person.""");

    static final Tool<?, ?> RECALL = new Tool<>(
            "recall",
            "Recall decisions",
            Tool.Effect.READS,
            Query.class,
            RecallShape.class,
            KnowledgeTools::recall,
            Query::query,
            """
            Look up one question that comes up while you work, such as "how do we store prices?". It gives the \
            decisions to follow, those to avoid with the reason, and patterns, best first. Empty lists mean that \
            nothing relevant is known: do not rephrase and retry. For a whole task, call brief instead.""");

    static final Tool<?, ?> RECORD_DECISION = new Tool<>(
            "record_decision",
            "Record a decision",
            Tool.Effect.SETS,
            Choice.class,
            DecisionShape.class,
            KnowledgeTools::recordDecision,
            Choice::chosen,
            """
            Record a choice that you made and that later work in this project should know about: a convention, \
            a library, a trade-off. Do not record what merely follows a precedent, or a log of your edits. It is \
            kept under your name, and waits in Review until a person \
            accepts it. Recording the same words again adds nothing.""");

    static final Tool<?, ?> GET_AGENT_KNOWLEDGE = new Tool<>(
            "get_agent_knowledge",
            "Read an expert's knowledge",
            Tool.Effect.READS,
            Agent.class,
            AgentKnowledgeShape.class,
            (call, agent) -> knowledge(call.session(), agent),
            Agent::agentId,
            """
            Survey one domain: an agent's decisions (newest first, whatever their status), patterns, required \
            docs and success rate. Only decisions whose status is active are in force. To find what bears on a \
            task, brief and recall are shorter and better.""");

    private KnowledgeTools() {}

    record Task(
            @FieldDescription("The whole task in the user's words, with any file names that you know.")
            String task,

            @FieldDescription(
                    "The files that you will change, from the repository's root. Default: those that the task finds.")
            @Nullable
            List<String> files,

            @FieldDescription("The most tokens for the brief's texts. Default: " + Briefs.DEFAULT_BUDGET + ".")
            @AtLeast(1)
            @Nullable
            Integer budget) {}

    record Paths(
            @FieldDescription("Files or folders, from the repository's root. A file need not exist yet.")
            List<String> paths,

            @FieldDescription("The work, which also recalls rules that have no scope.") @Nullable
            String task) {}

    /// @param leftOut how many more there are, past what a client accepts
    record RuleList(List<RuleShape> rules, int leftOut) {}

    record Nothing() {}

    /// @param violations the binding ones first, with the places where a guard could not be tried
    /// @param leftOut how many more there are, past what a client accepts
    record Findings(List<CheckShape.Violation> violations, int leftOut, int guards, int files) {}

    record Query(
            @FieldDescription("A question or a few words.") String query,

            @FieldDescription("The most entries in each list, up to " + MOST_ENTRIES + ". Default: "
                    + Recaller.Query.DEFAULT_LIMIT + ".")
            @AtLeast(1)
            @Nullable
            Integer limit) {}

    record Choice(
            @FieldDescription("What had to be decided, as the next person would ask it.")
            String question,

            @FieldDescription("What was chosen, as a rule that stands by itself.")
            String chosen,

            @FieldDescription("Why, in a sentence.") @Nullable
            String reasoning,

            @FieldDescription("The decisionId of each precedent that it rests on.") @Nullable
            List<String> cites,

            @FieldDescription("True to ask a person to make it golden, when the user says it must always hold.")
            @Nullable
            Boolean nominate,

            @FieldDescription("The globs of the files that it holds for, as in a .gitignore.") @Nullable
            List<String> files,

            @FieldDescription("Code that breaks it.") @Nullable
            List<String> bad,

            @FieldDescription("Code that keeps it.") @Nullable
            List<String> good) {}

    record Agent(
            @FieldDescription("An expert that brief named, such as theme-system-agent or architecture-agent.")
            String agentId,

            @FieldDescription("How many decisions to skip; totalDecisions says how many there are.")
            @AtLeast(0)
            @Nullable
            Integer offset,

            @FieldDescription("The most decisions, up to " + MOST_ENTRIES + ". Default: " + PAGE + ".")
            @AtLeast(1)
            @Nullable
            Integer limit) {}

    static AgentKnowledgeShape knowledge(Session session, Agent agent) {
        return AgentKnowledgeShape.of(
                session.agents().get(new AgentId(agent.agentId())),
                requireNonNullElse(agent.offset(), 0),
                Math.min(requireNonNullElse(agent.limit(), PAGE), MOST_ENTRIES));
    }

    private static BriefShape brief(Call call, Task task) {
        return BriefShape.of(call.session()
                .briefs()
                .brief(
                        task.task(),
                        Requests.orNone(task.files()),
                        requireNonNullElse(task.budget(), Briefs.DEFAULT_BUDGET)));
    }

    private static RuleList rules(Call call, Paths given) {
        List<RuleShape> all =
                RuleShape.listOf(call.session().rules().about(requireNonNullElse(given.task(), ""), given.paths()));
        int fitting = 0;
        for (int room = MOST_CHARACTERS; fitting < all.size(); fitting++) {
            room -= Compact.json(all.get(fitting)).toString().length();
            if (room < 0 && fitting > 0) {
                break;
            }
        }
        return new RuleList(all.subList(0, fitting), all.size() - fitting);
    }

    private static Findings check(Call call) {
        CheckShape checked =
                CheckShape.of(call.session().checker().check(LineSelection.WORKING_TREE, Checker.Mode.FOR_AN_AGENT));
        List<CheckShape.Violation> all = Stream.concat(checked.violations().stream(), checked.faults().stream())
                .sorted(Comparator.comparing(violation -> !violation.binding()))
                .toList();
        int shown = Math.min(all.size(), MOST_ENTRIES);
        return new Findings(all.subList(0, shown), all.size() - shown, checked.guards(), checked.files());
    }

    private static RecallShape recall(Call call, Query query) {
        int limit = Math.min(requireNonNullElse(query.limit(), Recaller.Query.DEFAULT_LIMIT), MOST_ENTRIES);
        return RecallShape.of(call.session().recaller().recall(new Recaller.Query(query.query(), null, limit)));
    }

    private static DecisionShape recordDecision(Call call, Choice choice) {
        Decisions decisions = call.session().decisions();
        List<String> cites = requireNonNullElse(choice.cites(), List.of());
        return DecisionShape.of(decisions.record(new Decisions.NewDecision(
                Statement.checked(choice.question(), choice.chosen(), choice.reasoning()),
                new Source(Source.Kind.MCP, call.client()),
                null,
                requireNonNullElse(choice.nominate(), false),
                null,
                cites.stream().distinct().map(decisions::resolve).toList(),
                Scope.checked(Requests.orNone(choice.files())),
                Samples.checked(Requests.orNone(choice.bad()), Requests.orNone(choice.good())))));
    }
}
