package dev.precedent.server.mcp;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.engine.shape.BriefShape;
import dev.precedent.engine.shape.DecisionShape;
import dev.precedent.engine.shape.Json;
import dev.precedent.engine.shape.PatternShape;
import dev.precedent.engine.shape.ReceiptShape;
import dev.precedent.engine.shape.RunShape;
import dev.precedent.engine.shape.RunSummaryShape;
import dev.precedent.model.run.Run;
import dev.precedent.server.Schemas;
import java.util.Map;
import java.util.Set;

/// The public shapes, less the bookkeeping that would only cost a model tokens.
final class Compact {
    static final Schemas SCHEMAS = new Schemas(Map.of(
            DecisionShape.class,
            Set.of(
                    "successes",
                    "failures",
                    "allProjects",
                    "files",
                    "receipts",
                    "author",
                    "createdAt",
                    "updatedAt",
                    "version"),
            PatternShape.class,
            Set.of("members", "faded"),
            BriefShape.class,
            Set.of("task"),
            BriefShape.Doc.class,
            Set.of("sha256"),
            ReceiptShape.class,
            Set.of("ranges", "mode", "builtIn"),
            RunSummaryShape.class,
            Set.of("useMemory", "retryOf", "appliedWith", "author"),
            RunShape.Agent.class,
            Set.of("matches")));

    /// These keep a run well under the 25,000 tokens past which clients refuse a result.
    private static final int LONGEST_DIFF = 30_000;

    private static final int LONGEST_OUTPUT = 2_000;
    private static final ObjectMapper MAPPER = mapper();

    private Compact() {}

    static JsonNode json(Object shape) {
        return MAPPER.valueToTree(shape);
    }

    static RunShape of(Run run) {
        RunShape whole = RunShape.of(run);
        String cut = "[Cut. `precedent runs show %s` has all of it.]\n"
                .formatted(run.summary().runId());
        String diff = whole.diff();
        return new RunShape(
                whole.summary(),
                whole.model(),
                whole.implementer(),
                whole.rules(),
                whole.left(),
                diff.length() <= LONGEST_DIFF
                        ? diff
                        : diff.substring(0, diff.lastIndexOf('\n', LONGEST_DIFF) + 1) + cut,
                whole.answer(),
                whole.warnings(),
                whole.decisions(),
                whole.checks().stream().map(check -> shortened(check, cut)).toList(),
                whole.brokenGuards(),
                whole.agents(),
                whole.tokens(),
                whole.timings());
    }

    /// A check says how it went at the end of its output.
    private static RunShape.Check shortened(RunShape.Check check, String cut) {
        String output = check.output();
        int excess = output.codePointCount(0, output.length()) - LONGEST_OUTPUT;
        return new RunShape.Check(
                check.command(),
                check.exitCode(),
                check.timedOut(),
                check.failedBefore(),
                check.durationMs(),
                excess <= 0 ? output : cut + output.substring(output.offsetByCodePoints(0, excess)));
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.newMapper();
        SCHEMAS.omitted()
                .forEach((shape, fields) -> mapper.configOverride(shape)
                        .setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties(fields)));
        return mapper;
    }
}
