package dev.precedent.engine.transfer;

import dev.precedent.app.DocsWiring;
import dev.precedent.app.WorkspaceWiring;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.ProjectSettings;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.knowledge.TestKnowledge;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Progress;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Subject;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import dev.precedent.testing.TestSearch;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// A scratch repository with a real store behind its import and export.
abstract class WithTransfers {
    private static final String DATABASE = TestMongo.freshName();

    @TempDir
    Path folder;

    TestRepo repo;
    Decisions decisions;
    Reviews reviews;
    Transfers transfers;

    private final Deque<TestKnowledge> desks = new ArrayDeque<>();

    /// Opens a new project in the same database, and works in it from here on.
    @BeforeEach
    void openProject() {
        TestKnowledge known = TestKnowledge.in(folder, DATABASE);
        desks.push(known);
        repo = known.repo;
        decisions = known.decisions;
        reviews = known.reviews;
        ProjectSettings settings =
                new WorkspaceWiring(folder.resolve("home"), TestSearch.VOCABULARY).settings(known.checkout);
        transfers = DocsWiring.transfers(
                settings,
                known.wiring.intake(),
                known.wiring.teamRules(),
                DocsWiring.guides(settings, known.database, known.wiring.intake()));
    }

    @AfterEach
    void closeProjects() {
        desks.forEach(TestKnowledge::close);
    }

    Transfers.Imported importing(String... paths) {
        return transfers.importFrom(Stream.of(paths).map(repo.root()::resolve).toList(), Progress.SILENT);
    }

    DecisionId decide(String question, String chosen) {
        return desks.element().rule(question, chosen).decisionId();
    }

    void worked(DecisionId id) {
        desks.element().worked(Subject.of(id));
    }

    List<Decision> all() {
        return desks.element().all();
    }

    Decision withRef(String ref) {
        return all().stream()
                .filter(decision -> ref.equals(decision.origin().source().ref()))
                .findFirst()
                .orElseThrow();
    }
}
