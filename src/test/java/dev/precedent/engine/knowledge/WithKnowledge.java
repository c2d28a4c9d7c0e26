package dev.precedent.engine.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.testing.TestMongo;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/// Gives each test a project of its own. They share a database, so every one of them also shows projects kept apart.
public abstract class WithKnowledge {
    private static final String DATABASE = TestMongo.freshName();

    @AutoClose
    protected TestKnowledge known;

    @BeforeEach
    void openDesk(@TempDir Path folder) {
        known = TestKnowledge.in(folder, database());
    }

    /// A test that writes what all projects see needs a database of its own.
    protected String database() {
        return DATABASE;
    }

    protected static void assertRefused(Runnable action, PrecedentException.Kind kind, String message) {
        assertThatThrownBy(action::run)
                .isInstanceOfSatisfying(
                        PrecedentException.class,
                        refusal -> assertThat(refusal.kind()).isEqualTo(kind))
                .hasMessageContaining(message);
    }
}
