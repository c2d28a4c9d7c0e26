package dev.precedent.prompt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TemplateTest {
    private final Template template = Template.parse("[one]\nTask: {{task}}\n\n[two]\nPlain\n");

    @Test
    void aValueStaysText() {
        assertThat(template.fill("one", Map.of("task", "$1 \\ {{task}}"))).isEqualTo("Task: $1 \\ {{task}}");
    }

    @Test
    void aMissingVariableFails() {
        assertThatThrownBy(() -> template.text("one")).hasMessage("{{task}}");
    }
}
