package dev.precedent.engine.agent;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Rules;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Syntax;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.recall.KnowledgeIndex;
import dev.precedent.engine.recall.Router;
import dev.precedent.prompt.Templates;

/// What all the agents of one project draw on.
public record ProjectServices(
        ProjectSettings settings,
        Checkout checkout,
        Library library,
        RunKnowledge knowledge,
        KnowledgeIndex index,
        Rules rules,
        Router router,
        Vocabulary vocabulary,
        Syntax syntax,
        Templates templates) {}
