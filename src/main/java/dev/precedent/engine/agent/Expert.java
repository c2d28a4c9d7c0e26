package dev.precedent.engine.agent;

import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.project.ProjectConfig;
import dev.precedent.prompt.ExpertPrompt;
import dev.precedent.prompt.Guidance;
import dev.precedent.prompt.Task;
import dev.precedent.prompt.Templates;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// What each domain expert does: it reads its docs and its precedents, and then decides.
record Expert(Job job, Library library, RunRules rules, Vocabulary vocabulary, Templates templates) {
    /// A doc of which less than this is sent is worth the wait for its summary.
    private static final double THIN_COVERAGE = 0.25;

    /// The share of a decision's own words that a precedent must have for the decision to be a repeat of it.
    private static final double REPEATS = 0.8;

    /// A shorter quotation would be found in nearly any doc.
    private static final int SHORTEST_QUOTE = 8;

    void decide(Agent agent, List<String> files, Guidance guidance) {
        agent.offered(guidance);
        // Experts may share a doc, and its summary is made once.
        synchronized (job) {
            summariseOneDoc(agent, files);
        }
        List<Reading> docs = agent.read(files, job.budget().expertDocs());
        if (!docs.isEmpty() && docs.stream().allMatch(doc -> doc.receipt().builtIn())) {
            agent.note(
                    "This project has no docs of its own for %s, so it works from its built-in guide. List some under requiredDocs in %s."
                            .formatted(agent.id(), ProjectConfig.FILE_NAME));
        }
        Task task = rules.steeredTask();
        ExpertPrompt.Advice advice = agent.model()
                .ask(ExpertPrompt.of(templates, agent.definition(), docs, guidance, task, files, job.budget()));
        var statement = new Statement(
                job.task().question("How to handle “%s”?"),
                advice.chosen(),
                (advice.reasoning() + " " + checkedQuote(agent, advice.quote(), docs)).strip());
        if (advice.follows() != null) {
            agent.follow(advice.follows());
        } else if (statement.onlyRestates(files) || !task.equals(job.task())) {
            // What it says to a note that was just for this once must not come back as a precedent.
            agent.report(statement);
        } else {
            repeated(advice.chosen(), guidance).ifPresentOrElse(agent::follow, () -> agent.decide(statement, files));
        }
        agent.complete(true);
    }

    /// The rest are left to the background chores, so that a run never waits on a whole folder.
    private void summariseOneDoc(Agent agent, List<String> files) {

        for (Reading doc : library.read(
                agent.id(), job.task().inContext(), files, job.budget().expertDocs())) {
            Receipt receipt = doc.receipt();
            Optional<Prompt> request = receipt.coverage() < THIN_COVERAGE
                            && !receipt.builtIn()
                            && !doc.passages().isEmpty()
                    ? library.summaryRequest(receipt)
                    : Optional.empty();
            if (request.isPresent()) {
                library.keepSummary(
                        receipt,
                        new RecordedCalls(job, agent.id()).complete("Summarising " + receipt.path(), request.get()));
                return;
            }
        }
    }

    /// The quotation as it may stand in the reasoning, or nothing if the docs do not bear it out.
    private static String checkedQuote(Agent agent, String quote, List<Reading> docs) {
        if (quote.length() < SHORTEST_QUOTE) {
            return "";
        }
        Optional<Reading> source =
                docs.stream().filter(doc -> doc.quotes(quote)).findFirst();
        if (source.isEmpty()) {
            agent.note("%s quoted “%s”, which is not in the docs that it was sent. The quotation was dropped."
                    .formatted(agent.id(), quote));
        }
        return source.map(doc -> "%s says: “%s”".formatted(doc.receipt().path(), quote))
                .orElse("");
    }

    private Optional<Decision> repeated(String chosen, Guidance guidance) {
        var own = new HashSet<>(vocabulary.terms(chosen));
        own.removeAll(Set.copyOf(vocabulary.terms(job.task().inContext())));
        return guidance.rules().stream()
                .map(Scored::item)
                .filter(rule -> {
                    Set<String> said =
                            Set.copyOf(vocabulary.terms(rule.statement().chosen()));
                    return !own.isEmpty() && own.stream().filter(said::contains).count() >= REPEATS * own.size();
                })
                .findFirst();
    }
}
