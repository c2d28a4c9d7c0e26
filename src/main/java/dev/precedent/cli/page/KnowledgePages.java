package dev.precedent.cli.page;

import static dev.precedent.cli.terminal.Style.ACCENT;
import static dev.precedent.cli.terminal.Style.PLAIN;
import static dev.precedent.cli.terminal.Style.QUIET;
import static dev.precedent.cli.terminal.Style.STRONG;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.cli.terminal.Text;
import dev.precedent.cli.terminal.TextPage;
import dev.precedent.engine.api.Briefs;
import dev.precedent.model.Words;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.knowledge.AgentKnowledge;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.LearnedPattern;
import dev.precedent.model.knowledge.Recall;
import dev.precedent.model.knowledge.Scored;
import java.util.List;

/// What is known: recalled for a text, gathered for a task, or held by an agent.
public final class KnowledgePages {
    private KnowledgePages() {}

    public static void recall(TextPage page, Recall recall) {
        if (recall.equals(Recall.NOTHING)) {
            page.gap().line("Nothing relevant is known.");
        }
        decisions(page, "Follow", recall.follow());
        decisions(page, "Avoid", recall.avoid());
        if (!recall.patterns().isEmpty()) {
            page.heading("Patterns");
            recall.patterns().forEach(scored -> pattern(page, scored.item()).field("Match", match(scored)));
        }
    }

    public static void brief(TextPage page, Briefs.Brief brief) {
        page.prose(Text.EMPTY, STRONG, brief.task())
                .field("Experts", Labels.list(brief.experts()))
                .field("Files", String.join("\n", brief.files()))
                .field("Left out", String.join("\n", brief.leftOut()));
        recall(page, brief.recall());
        for (Reading reading : brief.docs()) {
            page.heading(Labels.receipt(reading.receipt())).field("Summary", requireNonNullElse(reading.summary(), ""));
            reading.passages()
                    .forEach(passage ->
                            page.verbatim("  ", PLAIN, passage.text()).gap());
        }
    }

    public static void agents(TextPage page, List<AgentKnowledge> agents) {
        page.table(
                        List.of("AGENT", "DECISIONS", "PATTERNS", "CONF.", "WORKED", "DOMAIN"),
                        agents.stream()
                                .map(agent -> List.of(
                                        ACCENT.of(agent.agentId().value()),
                                        Text.of(Integer.toString(
                                                agent.decisions().size())),
                                        Text.of(Integer.toString(
                                                agent.patterns().size())),
                                        Text.of(confidence(agent)),
                                        Text.of(Labels.rate(agent.successes(), agent.judged())),
                                        Text.of(agent.domain())))
                                .toList())
                .next(new Hint("agents AGENT", "see its docs, patterns and decisions"));
    }

    public static void agent(TextPage page, AgentKnowledge agent, List<DocState> docs) {
        page.line(STRONG.of(agent.agentId().value()))
                .field("Domain", agent.domain())
                .field("Confidence", confidence(agent))
                .field("Worked", Labels.rate(agent.successes(), agent.judged()))
                .field("Updated", agent.lastUpdated().map(Labels::time).orElse(""))
                .heading(docs.isEmpty() ? "No required docs" : "Required docs");
        docs.forEach(doc -> doc(page, doc));
        if (!agent.patterns().isEmpty()) {
            page.heading("Patterns");
            agent.patterns().forEach(pattern -> pattern(page, pattern));
        }
        DecisionPages.list(page.gap(), agent.decisions());
    }

    private static void doc(TextPage page, DocState doc) {
        boolean readable = doc.state() == DocState.State.FOUND || doc.state() == DocState.State.CHANGED;
        String remark = doc.builtIn() ? "built in" : doc.state() == DocState.State.FOUND ? "" : Words.of(doc.state());
        page.line(Text.of("  ")
                        .then(Labels.mark(readable))
                        .then(" " + doc.path())
                        .then(QUIET.of(remark.isEmpty() ? "" : "  " + remark)))
                .prose(Text.of("    "), QUIET, doc.detail());
    }

    private static void decisions(TextPage page, String title, List<Scored<Decision>> recalled) {
        if (!recalled.isEmpty()) {
            page.heading(title);
            recalled.forEach(scored -> DecisionPages.one(page, scored.item())
                    .field("Match", match(scored))
                    .gap());
        }
    }

    private static TextPage pattern(TextPage page, LearnedPattern pattern) {
        return page.line(ACCENT.of(Labels.oneLine(pattern.name()))
                        .then(QUIET.of("  worked %s%s"
                                .formatted(
                                        Labels.rate(pattern.successes(), pattern.frequency()),
                                        pattern.faded() ? ", faded" : ""))))
                .prose(Text.of("  "), PLAIN, pattern.description())
                .verbatim("    ", QUIET, requireNonNullElse(pattern.codeSnippet(), ""));
    }

    private static String match(Scored<?> scored) {
        return Labels.percent(scored.score()) + ": " + scored.reason();
    }

    private static String confidence(AgentKnowledge agent) {
        return agent.decisions().isEmpty() ? "-" : Labels.percent(agent.averageConfidence());
    }
}
