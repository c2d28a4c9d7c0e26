package dev.precedent;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.precedent.engine.agent.AgentWiring;
import dev.precedent.engine.agent.RunKnowledge;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// The directions of docs/architecture.md, with no exemptions.
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.precedent");

    @ParameterizedTest(name = "{0} imports only: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            model     | model
            learning  | model
            prompt    | model
            engine    | model learning prompt
            mongo     | model engine
            ollama    | model engine
            search    | model engine
            workspace | model engine
            formats   | model engine
            syntax    | model engine
            services  | model
            eval      | model learning prompt engine formats
            ui        | model engine.api engine.shape
            cli       | model engine.api engine.shape
            server    | model engine.api engine.shape
            """)
    void packagesImportInOneDirection(String own, String allowed) {
        String[] packages = Stream.of((own + " " + allowed).split(" ", -1))
                .map(ArchitectureTest::under)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(under(own))
                .should()
                .dependOnClassesThat(resideInAPackage("dev.precedent..").and(resideOutsideOfPackages(packages)))
                .check(PRODUCT);
    }

    @ParameterizedTest(name = "{0} stops in {1}")
    @CsvSource(delimiter = '|', textBlock = """
            com.mongodb..             | mongo
            org.bson..                | mongo
            reactor..                 | mongo server.mcp
            org.reactivestreams..     | mongo
            org.apache.lucene..       | search
            dev.langchain4j..         | ollama search
            org.treesitter..          | syntax
            javafx..                  | ui
            picocli..                 | cli
            io.javalin..              | server.http
            org.eclipse.jetty..       | server.http
            jakarta.servlet..         | server
            io.modelcontextprotocol.. | server.mcp
            """)
    void librariesStopAtTheirAdapter(String library, String adapters) {
        noClasses()
                .that()
                .resideOutsideOfPackages(Stream.of(adapters.split(" ", -1))
                        .map(ArchitectureTest::under)
                        .toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    @Test
    void learningAndPromptHaveNoInputOutputThreadsOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage(under("learning"), under("prompt"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "java.util.concurrent..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Clock.class, InstantSource.class)
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void noAgentReachesOtherServicesThroughTheWiring() {
        noClasses()
                .that()
                .resideInAnyPackage(under("engine.agent"), under("engine.implement"))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(AgentWiring.class)
                .check(PRODUCT);
    }

    @Test
    void theEnginesFeaturesFormNoCycle() {
        slices().matching("dev.precedent.engine.(*)..")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }

    /// An eval's earlier runs are given by its suite, and exist only in a scratch database.
    @Test
    void onlyAnAgentOrAnEvalsPastRunMakesARunsDecision() {
        methods()
                .that()
                .areDeclaredIn(RunKnowledge.class)
                .and()
                .haveNameMatching("decide|follow")
                .should()
                .onlyBeCalled()
                .byClassesThat()
                .haveNameMatching("dev.precedent.(engine.agent.Agent|eval.PastRun)")
                .check(PRODUCT);
    }

    private static String under(String name) {
        return "dev.precedent." + name + "..";
    }
}
