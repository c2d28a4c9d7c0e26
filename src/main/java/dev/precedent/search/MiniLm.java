package dev.precedent.search;

import static java.util.Objects.requireNonNull;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.knowledge.Embedding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;

/// The loaded model. LangChain4j's own wrapper around these files is not used, because it keeps every core spinning
/// between calls, which starves the language model, and it refuses a text that has no tokens.
record MiniLm(OnnxLease runtime, OrtSession session, HuggingFaceTokenizer tokenizer) {
    static final String NAME = "all-minilm-l6-v2-q";
    static final int DIMENSIONS = 384;

    static MiniLm load(Path natives) {
        // Unless it is told that it is offline, the tokenizer's library reports each use over the network.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("DJL_CACHE_DIR", natives.toString());
        try (InputStream weights = resource(NAME + ".onnx");
                InputStream words = resource(NAME + "-tokenizer.json")) {
            byte[] model = weights.readAllBytes();
            var runtime = OnnxLease.take();
            return new MiniLm(
                    runtime,
                    runtime.call(environment -> session(environment, model)),
                    HuggingFaceTokenizer.newInstance(words, Map.of("padding", "false")));
        } catch (Cancelled e) {
            throw e;
        } catch (IOException | OrtException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            throw PrecedentException.unavailable(
                    "The embedding model did not load (%s). Check that %s and the temporary folder can be written to."
                            .formatted(e, natives),
                    e);
        }
    }

    float[] vector(String text) {
        Encoding tokens = tokenizer.encode(text);
        try {
            return runtime.call(environment -> mean(environment, tokens));
        } catch (OrtException e) {
            throw PrecedentException.unavailable("The embedding model failed: " + e.getMessage(), e);
        }
    }

    /// The mean of the tokens' vectors, at unit length.
    private float[] mean(OrtEnvironment environment, Encoding tokens) throws OrtException {
        try (OnnxTensor ids = tensor(environment, tokens.getIds());
                OnnxTensor mask = tensor(environment, tokens.getAttentionMask());
                OnnxTensor types = tensor(environment, tokens.getTypeIds());
                OrtSession.Result result =
                        session.run(Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
            FloatBuffer states = ((OnnxTensor) result.get(0)).getFloatBuffer();
            var sum = new float[DIMENSIONS];
            for (int i = 0; states.hasRemaining(); i++) {
                sum[i % DIMENSIONS] += states.get();
            }
            return Embedding.unit(sum);
        }
    }

    /// Each call runs on its caller's thread alone, so there is no pool to spin and callers run side by side.
    private static OrtSession session(OrtEnvironment environment, byte[] weights) throws OrtException {
        environment.setTelemetry(false);
        try (var options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            // An arena would hold on to what the longest texts of the busiest moment needed.
            options.setCPUArenaAllocator(false);
            return environment.createSession(weights, options);
        }
    }

    private static OnnxTensor tensor(OrtEnvironment environment, long[] values) throws OrtException {
        return OnnxTensor.createTensor(environment, new long[][] {values});
    }

    static InputStream resource(String name) {
        return requireNonNull(MiniLm.class.getResourceAsStream("/" + name), name);
    }
}
