package dev.precedent.ui.run.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReadableReplyTest {
    private static final String FORM =
            "{\"chosen\": \"Use \\\"$radius\\\" \\u00e9\", \"follows\": [1, 2], \"edit\": true}";

    @Test
    void aFormBecomesALineForEachField() {
        assertThat(ReadableReply.of(FORM)).isEqualTo("Chosen: Use \"$radius\" é\nFollows: 1, 2\nEdit: yes");
    }

    @Test
    void aFormShowsNoBracketsAtAnyPointOfItsStream() {
        for (int length = 0; length <= FORM.length(); length++) {
            assertThat(ReadableReply.of(FORM.substring(0, length))).doesNotContain("{", "}", "[", "]");
        }
    }

    @Test
    void codeKeepsItsBracesAndLosesItsFence() {
        assertThat(ReadableReply.of("```scss\n.a {\n  b: c;\n}\n```")).isEqualTo(".a {\n  b: c;\n}");
    }
}
