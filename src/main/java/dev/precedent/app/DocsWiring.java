package dev.precedent.app;

import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.docs.DocLibrary;
import dev.precedent.engine.docs.TakenOver;
import dev.precedent.engine.knowledge.Intake;
import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.Embedder;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.transfer.FileTransfers;
import dev.precedent.engine.transfer.Guides;
import dev.precedent.engine.transfer.TeamRules;
import dev.precedent.formats.docs.RepositoryDocs;
import dev.precedent.formats.transfer.LocalDecisionFiles;
import dev.precedent.model.DecisionId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.project.Project;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoDocNotes;
import dev.precedent.mongo.MongoKnowledgeStore;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/// Puts together one project's library of docs, and its import and export.
public final class DocsWiring {
    private DocsWiring() {}

    /// The docs that agents read.
    ///
    /// @param stored whether the project has a decision with this id; asked only about those in an exported block
    public static DocLibrary library(
            ProjectSettings settings,
            Checkout checkout,
            Database database,
            Vocabulary vocabulary,
            Embedder embedder,
            Predicate<DecisionId> stored,
            Supplier<List<Decision>> instructions) {
        Project project = settings.project();
        return new DocLibrary(
                settings,
                new RepositoryDocs(project.root(), checkout::files),
                new MongoDocNotes(database, project.id()),
                vocabulary,
                embedder,
                FileTransfers.exportedAmong(project.id(), stored),
                new TakenOver(
                        project.id(),
                        instructions,
                        new MongoKnowledgeStore(database, project.id()).stores().decisions()::history));
    }

    public static Guides guides(ProjectSettings settings, Database database, Intake intake) {
        Project project = settings.project();
        return new Guides(
                settings, intake, new LocalDecisionFiles(project.root()), new MongoDocNotes(database, project.id()));
    }

    public static Transfers transfers(ProjectSettings settings, Intake intake, TeamRules team, Guides guides) {
        return new FileTransfers(
                settings,
                intake,
                team,
                new LocalDecisionFiles(settings.project().root()),
                guides);
    }
}
