package dev.precedent.engine.docs;

import dev.precedent.engine.docs.Candidate.Claim;
import dev.precedent.model.AgentId;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.ProjectConfig;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/// One agent's docs as they are now: those of `precedent.yaml` and of its own file, and its guide.
record RequiredDocs(AgentId agent, List<Candidate> candidates, List<DocSource.Fault> faults) {
    static RequiredDocs of(AgentDefinition agent, ProjectConfig config, DocSource docSource) {
        Stream<String> configured = config.requiredDocs().entrySet().stream()
                .filter(docs ->
                        docs.getKey().value().equalsIgnoreCase(agent.id().value()))
                .flatMap(docs -> docs.getValue().stream());
        List<DocSource.Listing> listings = Stream.concat(configured, agent.requiredDocs().stream())
                .distinct()
                .map(docSource::collect)
                .sorted(Comparator.comparing(listing -> !listing.named()))
                .toList();
        var byPath = new LinkedHashMap<String, Candidate>();
        for (DocSource.Listing listing : listings) {
            Claim claim = listing.named() ? Claim.NAMED : Claim.LISTED;
            listing.docs().forEach(doc -> byPath.putIfAbsent(doc.path(), new Candidate(doc, claim)));
        }
        guide(agent, !listings.isEmpty(), docSource)
                .ifPresent(guide -> byPath.putIfAbsent(guide.doc().path(), guide));
        return new RequiredDocs(
                agent.id(),
                List.copyOf(byPath.values()),
                listings.stream()
                        .flatMap(listing -> listing.faults().stream())
                        .distinct()
                        .toList());
    }

    /// An expert never decides without a receipt, so one that has nothing else to read reads its own file.
    private static Optional<Candidate> guide(AgentDefinition agent, boolean hasDocs, DocSource docSource) {
        AgentDefinition.Guide guide = agent.guide();
        if (guide != null && guide.builtIn()) {
            Doc doc = docSource.split(guide.path(), guide.text());
            return Optional.of(new Candidate(doc, hasDocs ? Claim.SPARE_GUIDE : Claim.GUIDE));
        }
        if (guide == null && (hasDocs || agent.id().isStage())) {
            return Optional.empty();
        }
        String path = guide == null ? "agent-docs/%s/agent.md".formatted(agent.id()) : guide.path();
        Doc doc = docSource
                .open(path)
                .orElseGet(() -> docSource.split(path, guide == null ? agent.role() : guide.text()));
        return Optional.of(new Candidate(doc, Claim.NAMED));
    }

    /// Those that the agent must read. The built-in guide is among them only while the project gives it nothing else.
    Stream<Candidate> due() {
        return candidates.stream().filter(candidate -> !candidate.is(Claim.SPARE_GUIDE));
    }

    Stream<String> complaints() {
        return faults.stream().map(fault -> "%s cannot read a required doc. %s".formatted(agent, fault.message()));
    }
}
