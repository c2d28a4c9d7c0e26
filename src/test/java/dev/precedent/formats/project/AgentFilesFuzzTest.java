package dev.precedent.formats.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.formats.TextFile;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.project.AgentDefinition;
import dev.precedent.testing.Fuzz;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AgentFilesFuzzTest {
    private static final String PATH = "agent-docs/api-agent/agent.md";

    @Property(seed = "1", tries = 2000)
    void anOverrideIsReadOrRefusedByName(@ForAll("texts") String settings, @ForAll("texts") String role) {
        AgentDefinition inherited = AgentFiles.builtIn().require(SettingsFixture.API);
        try {
            AgentDefinition read =
                    AgentFiles.parse(PATH, TextFile.clean("---\n" + settings + "\n---\n" + role), inherited, null);
            assertThat(read.role()).isNotBlank();
            assertThat(read.examples()).isNotEmpty();
        } catch (PrecedentException refused) {
            assertThat(refused.kind()).isEqualTo(PrecedentException.Kind.BAD_INPUT);
            assertThat(refused).hasMessageContaining(PATH);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Fuzz.of(
                "\n---\n",
                "\ndomain: ",
                "\ndescription: ",
                "\nexamples: ",
                "\nfiles: ",
                "\nrequiredDocs: ",
                "\n  - ",
                "word",
                "**/",
                "[",
                "]",
                "{",
                "}",
                ",",
                "\"",
                "&a ",
                "*a",
                "|",
                "#");
    }
}
