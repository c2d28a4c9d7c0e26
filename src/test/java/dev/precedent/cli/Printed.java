package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;

/// How a command ended, and all that it printed.
record Printed(int status, String out, String err) {
    private static final ObjectMapper STRICT =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static JsonNode parse(String json) {
        try {
            JsonNode value = STRICT.readTree(json);
            assertThat(value.isMissingNode()).as("no JSON was printed").isFalse();
            return value;
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not exactly one JSON value: " + json, e);
        }
    }

    /// Fails the test unless standard output holds exactly one value.
    JsonNode json() {
        return parse(out);
    }

    Printed exitedWith(int expected) {
        assertThat(status).as("exit status, after:%n%s%s", out, err).isEqualTo(expected);
        assertThat(err).doesNotContain("\tat ", "Exception");
        return this;
    }
}
