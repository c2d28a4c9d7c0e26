package dev.precedent.engine.chore;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.engine.knowledge.PatternNames;
import dev.precedent.engine.port.LanguageModel;
import dev.precedent.model.AgentId;
import dev.precedent.model.PatternId;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.model.project.Roster;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.PatternPrompt;
import dev.precedent.prompt.Request;
import dev.precedent.prompt.Templates;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/// What the model has yet to write: summaries of long docs, and names for patterns.
public record ModelChores(ProjectSettings settings, DocLibrary library, PatternNames patterns, Templates templates) {
    /// One call to the model.
    record Chore(String title, Consumer<LanguageModel> work) {}

    List<Chore> pending() {
        return Stream.concat(
                        patterns.pending().stream().map(this::naming),
                        library.awaitingSummary().stream().map(this::summary))
                .toList();
    }

    private Chore summary(Receipt doc) {
        return new Chore(
                "Summarising " + doc.path(),
                model -> library.summaryRequest(doc)
                        .ifPresent(prompt -> library.keepSummary(doc, model.complete(prompt, _ -> {}))));
    }

    /// An unusable reply leaves the name that code gave.
    private Chore naming(PatternNames.Unnamed unnamed) {
        return new Chore("Naming a pattern", model -> {
            Roster roster = settings.roster();
            AgentDefinition agent = roster.find(unnamed.pattern().routedToAgent())
                    .orElseGet(() -> roster.require(AgentId.ARCHITECTURE));
            Request<PatternPrompt.Naming> request = PatternPrompt.of(templates, agent, unnamed.members());
            PatternId pattern = unnamed.pattern().patternId();
            switch (request.reader().apply(model.complete(request.prompt(), _ -> {}))) {
                case Parsed.Usable<PatternPrompt.Naming>(PatternPrompt.Naming naming) ->
                    patterns.name(pattern, naming.name(), naming.description());
                case Parsed.Unusable<PatternPrompt.Naming> _ -> patterns.name(pattern, "", "");
            }
        });
    }
}
