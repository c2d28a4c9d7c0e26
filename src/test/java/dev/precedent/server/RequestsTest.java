package dev.precedent.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.DecisionStatus;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestsTest {
    record Form(
            String text,
            @AtLeast(1) @Nullable Integer limit,
            @Nullable Boolean golden,
            @Nullable DecisionStatus status,
            @Nullable List<String> cites) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                   | "text" is missing
            {"text": null}                       | "text" is missing
            {"text": 4}                          | "text" must be a string
            {"text": "a", "limit": 0}            | "limit" must be a whole number from 1 up
            {"text": "a", "limit": 1.5}          | "limit" must be a whole number
            {"text": "a", "limit": "3"}          | "limit" must be a whole number
            {"text": "a", "limit": 99999999999}  | "limit" must be a whole number
            {"text": "a", "golden": "yes"}       | "golden" must be true or false
            {"text": "a", "status": "old"}       | one of proposed, active, superseded, retired
            {"text": "a", "cites": ["b", null]}  | "cites" must be an array of strings
            {"text": "a", "limt": 3}             | There is no field "limt". The fields are: text, limit
            ["a"]                                | Send a JSON object
            {"text": "a"} {}                     | not valid JSON at line: 1
            {"text": "a                          | not valid JSON
            """)
    void aBadRequestIsRefusedWithItsCause(String json, String cause) {
        assertThatThrownBy(() -> Requests.fromJson(Form.class, Conformance.parse(json)))
                .isInstanceOf(PrecedentException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aFileWithAByteOrderMarkReadsAsAnyOther(Charset encoding) {
        byte[] saved = "\uFEFF{\r\n\"text\": \"é\", \"limit\": 2.0, \"golden\": null}\r\n".getBytes(encoding);

        assertThat(Requests.fromJson(Form.class, Requests.parse(saved))).isEqualTo(new Form("é", 2, null, null, null));
    }

    @Test
    void aQueryStringHasNumbersOnlyWhereTheyAreExpected() {
        var query = Map.of(
                "text", List.of("42"), "limit", List.of("3"), "golden", List.of("True"), "status", List.of("Active"));

        assertThat(Requests.fromTexts(Form.class, query))
                .isEqualTo(new Form("42", 3, true, DecisionStatus.ACTIVE, null));
    }
}
