package dev.precedent.engine.docs;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.agent.Library;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.docs.Candidate.Claim;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.model.AgentId;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Progress;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.docs.DocState;
import dev.precedent.model.docs.Reading;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.prompt.NamedFiles;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// Gives each agent what bears on a task of its required docs and of the rules files, within a token budget.
public final class DocLibrary implements Library {
    private static final int MOST_FAULTS_SHOWN = 10;

    private final ProjectSettings settings;
    private final DocSource docSource;
    private final DocNotes notes;
    private final PassageVectors meanings;
    private final Ranker ranker;
    private final Predicate<DecisionId> stored;
    private final TakenOver instructions;

    /// @param stored whether a decision is in the store, in which case its copy in a rules file is not sent
    public DocLibrary(
            ProjectSettings settings,
            DocSource docSource,
            DocNotes notes,
            Vocabulary vocabulary,
            Embedder embedder,
            Predicate<DecisionId> stored,
            TakenOver instructions) {
        this.settings = settings;
        this.docSource = docSource;
        this.notes = notes;
        this.meanings = new PassageVectors(embedder, notes);
        this.ranker = new Ranker(vocabulary, meanings);
        this.stored = stored;
        this.instructions = instructions;
    }

    @Override
    public void verify() {
        refuse(settings.roster().agents().stream()
                .flatMap(agent -> required(agent).complaints())
                .toList());
    }

    @Override
    public List<String> paths(AgentId agent) {
        return required(agent).due().map(candidate -> candidate.doc().path()).toList();
    }

    @Override
    public List<Reading> read(AgentId agent, String task, List<String> files, int tokenBudget) {
        RequiredDocs required = required(agent);
        refuse(required.complaints().toList());
        List<Candidate> candidates = candidates(required, files);
        List<Doc> docs = candidates.stream().map(Candidate::doc).toList();
        List<Reading> readings = new Allotment(
                        candidates, ranker.rank(NamedFiles.withoutFolders(task), files, candidates), tokenBudget)
                .spend(notes.summaries(docs.stream().map(Doc::contentHash).toList()), Demands.on(files));
        Set<String> read =
                readings.stream().map(reading -> reading.receipt().path()).collect(toSet());
        notes.noteRead(
                required.agent(),
                docs.stream()
                        .filter(doc -> read.contains(doc.path()))
                        .collect(toMap(Doc::path, Doc::contentHash, (first, _) -> first)));
        return readings;
    }

    @Override
    public Optional<Prompt> summaryRequest(Receipt excerpted) {
        return asRead(excerpted)
                .filter(doc -> notes.summaries(List.of(doc.contentHash())).isEmpty())
                .map(Summaries::request);
    }

    @Override
    public void keepSummary(Receipt excerpted, Reply reply) {
        asRead(excerpted).ifPresent(doc -> notes.keepSummary(doc.contentHash(), Summaries.from(reply)));
    }

    /// The project's long docs that have no summary, named ones first, as receipts for [#summaryRequest].
    public List<Receipt> awaitingSummary() {
        var longDocs = new LinkedHashMap<String, Doc>();
        everyAgentsDocs()
                .filter(candidate -> !candidate.builtIn() && candidate.doc().tokens() > Summaries.LONG_DOC_TOKENS)
                .sorted(Comparator.comparing(Candidate::claim))
                .forEach(candidate -> longDocs.putIfAbsent(candidate.doc().contentHash(), candidate.doc()));
        longDocs.keySet()
                .removeAll(notes.summaries(List.copyOf(longDocs.keySet())).keySet());
        return longDocs.values().stream()
                .map(doc ->
                        new Receipt(doc.path(), doc.sha256(), List.of(), 0, Receipt.Mode.EXCERPTED, false, List.of()))
                .toList();
    }

    /// Embeds every doc ahead of the tasks that will need it. After this, no task waits for that, and even the largest
    /// folder is searched by meaning in full. It makes no call to the language model.
    public void index(Progress progress) {
        List<String> texts = everyAgentsDocs()
                .flatMap(candidate -> candidate.doc().parts().stream())
                .flatMap(part -> Stream.of(part.searchable(), part.heading()))
                .distinct()
                .limit(PassageVectors.CAPACITY)
                .toList();
        meanings.of(texts, progress);
    }

    /// Where each of an agent's required docs stands. A missing one is reported, not thrown.
    public List<DocState> states(AgentId agent) {
        RequiredDocs required = required(agent);
        Map<String, String> lastRead = notes.lastRead(required.agent());
        Stream<DocState> found = required.due().map(candidate -> {
            Doc doc = candidate.doc();
            boolean same = lastRead.getOrDefault(doc.path(), doc.contentHash()).equals(doc.contentHash());
            return new DocState(
                    doc.path(), same ? DocState.State.FOUND : DocState.State.CHANGED, candidate.builtIn(), "");
        });
        Stream<DocState> faulty = required.faults().stream()
                .map(fault -> new DocState(fault.path(), fault.state(), false, fault.message()));
        return Stream.concat(faulty, found).toList();
    }

    /// Whether every passage that a receipt cites is still in its doc, wherever it has moved.
    public boolean stillStands(Receipt receipt) {
        return receipt.passageHashes().isEmpty()
                || current(receipt)
                        .filter(doc -> doc.sha256().equals(receipt.sha256())
                                || Fingerprints.allStandIn(doc, receipt.passageHashes()))
                        .isPresent();
    }

    private Stream<Candidate> everyAgentsDocs() {
        return settings.roster().agents().stream().flatMap(agent -> candidates(required(agent), List.of()).stream());
    }

    /// A named doc keeps its own receipt even if it is a copy. Of other docs with the same text, one is enough.
    private List<Candidate> candidates(RequiredDocs required, List<String> files) {
        Stream<Candidate> rules = docSource.rulesFor(files).stream()
                .map(rule -> new Candidate(rule.doc(), rule.onRequest() ? Claim.ON_REQUEST : Claim.RULE));
        var texts = new HashSet<String>();
        return Stream.concat(required.candidates().stream(), rules)
                .sorted(Comparator.comparing(Candidate::claim))
                .filter(candidate -> texts.add(candidate.doc().contentHash()) || candidate.is(Claim.NAMED))
                .map(instructions.on(files, docSource))
                .map(candidate -> new Candidate(candidate.doc().without(this::isStored), candidate.claim()))
                .toList();
    }

    private boolean isStored(Doc.Part part) {
        return part.exported() != null && stored.test(part.exported());
    }

    private RequiredDocs required(AgentId agent) {
        return required(settings.roster().require(agent));
    }

    private RequiredDocs required(AgentDefinition agent) {
        return RequiredDocs.of(agent, settings.config(), docSource);
    }

    private Optional<Doc> asRead(Receipt receipt) {
        return current(receipt).filter(doc -> doc.sha256().equals(receipt.sha256()));
    }

    private Optional<Doc> current(Receipt receipt) {
        if (!receipt.builtIn()) {
            return docSource.open(receipt.path());
        }
        return settings.roster().agents().stream()
                .flatMap(agent -> Stream.ofNullable(agent.guide()))
                .filter(guide -> guide.path().equals(receipt.path()))
                .findFirst()
                .map(guide -> docSource.split(guide.path(), guide.text()));
    }

    private static void refuse(List<String> complaints) {
        if (!complaints.isEmpty()) {
            int more = complaints.size() - MOST_FAULTS_SHOWN;
            throw PrecedentException.badInput(
                    complaints.stream().limit(MOST_FAULTS_SHOWN).collect(joining("\n"))
                            + (more > 0 ? "\n… and %d more.".formatted(more) : ""));
        }
    }
}
