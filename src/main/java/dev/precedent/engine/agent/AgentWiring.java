package dev.precedent.engine.agent;

import dev.precedent.engine.api.Rules;
import dev.precedent.engine.implement.SourceReader;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.port.Worktree;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.Router;
import dev.precedent.model.run.TouchUp;
import dev.precedent.prompt.Templates;

/// Wires the agents of a run. Each gets the run's own [Job], and of the project's services only those that it names.
public final class AgentWiring {
    private final Checkout checkout;
    private final Library library;
    private final RunKnowledge knowledge;
    private final KnowledgeIndex index;
    private final Rules rulebook;
    private final Router router;
    private final Vocabulary vocabulary;
    private final Syntax syntax;
    private final Templates templates;

    public AgentWiring(
            Checkout checkout,
            Library library,
            RunKnowledge knowledge,
            KnowledgeIndex index,
            Rules rulebook,
            Router router,
            Vocabulary vocabulary,
            Syntax syntax,
            Templates templates) {
        this.checkout = checkout;
        this.library = library;
        this.knowledge = knowledge;
        this.index = index;
        this.rulebook = rulebook;
        this.router = router;
        this.vocabulary = vocabulary;
        this.syntax = syntax;
        this.templates = templates;
    }

    public Conclusion conduct(Job job) {
        var spawner = new Spawner(job, library, knowledge, index);
        var rules = new RunRules(job, rulebook, knowledge);
        var history = new RecentCommits(job, checkout, vocabulary);
        var experts = new Experts(job, spawner, new Expert(job, library, rules, vocabulary, templates), rules, library);
        return new Orchestrator(
                        job,
                        new Planner(job, router, templates),
                        new Answerer(job, spawner, rules, history, router, templates),
                        new Researcher(job, spawner, new FileSearch(job, vocabulary), rules, history, templates),
                        experts,
                        new Attempts(job, spawner, experts, rules, history, checkout, templates),
                        verifier(job, spawner))
                .conduct();
    }

    public Conclusion touchUp(Job job, TouchUp edit) {
        return new TouchUpRun(job, verifier(job, new Spawner(job, library, knowledge, index)), checkout).conduct(edit);
    }

    public SourceReader readerOf(Worktree worktree) {
        return new SourceReader(worktree, syntax, vocabulary);
    }

    private Verifier verifier(Job job, Spawner spawner) {
        return new Verifier(job, spawner, new GuardCheck(job, knowledge, checkout, syntax), templates);
    }
}
