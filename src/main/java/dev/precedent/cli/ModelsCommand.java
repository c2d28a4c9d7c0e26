package dev.precedent.cli;

import dev.precedent.cli.page.SetupPages;
import dev.precedent.engine.api.Setup;
import dev.precedent.engine.shape.ModelShape;
import dev.precedent.model.setup.ModelChoice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "models",
        description = {"List, download, import and choose language models.", "With no command, lists them."},
        footer = {"  precedent models", "  precedent models pull qwen2.5-coder:7b"})
record ModelsCommand(Invocation invocation) implements Callable<Answer> {
    @Override
    public Answer call() {
        return list();
    }

    @Command(
            name = "list",
            description = "List the installed models, and those that suit this machine.",
            footer = "  precedent models list")
    Answer list() {
        List<ModelChoice> models = setup().models();
        return Answer.of(models.stream().map(ModelShape::of).toList(), page -> SetupPages.models(page, models));
    }

    @Command(
            name = "pull",
            description = "Download a model from Ollama's library or from Hugging Face.",
            footer = {
                "  precedent models pull qwen2.5-coder:7b",
                "  precedent models pull HuggingFaceTB/SmolLM2-1.7B-Instruct"
            })
    Answer pull(@Parameters(paramLabel = "NAME", description = "The model's name there.") String name) {
        return installed(setup().pull(name, invocation.progress()));
    }

    @Command(
            name = "import",
            description = "Import a model from this machine.",
            footer = "  precedent models import coder.gguf --name coder")
    Answer importModel(
            @Parameters(paramLabel = "PATH", description = "A GGUF file, or a folder of safetensors weights.")
                    Path source,
            @Option(
                            names = "--name",
                            paramLabel = "NAME",
                            description = "What to call it. Default: after the file or folder.")
                    @Nullable
                    String name) {
        return installed(setup().importModel(source, name, invocation.progress()));
    }

    @Command(
            name = "use",
            description = "Choose the model that runs use, unless PRECEDENT_MODEL names another.",
            footer = "  precedent models use qwen2.5-coder:7b")
    Answer use(@Parameters(paramLabel = "NAME", description = "An installed model.") String name) {
        setup().select(name);
        boolean overridden = invocation.shell().has("PRECEDENT_MODEL");
        return Answer.of(
                Map.of("model", name),
                page -> page.line(
                        "Runs use %s%s.".formatted(name, overridden ? ", once PRECEDENT_MODEL is unset" : "")));
    }

    private Setup setup() {
        return invocation.precedent().setup();
    }

    private static Answer installed(ModelChoice model) {
        return Answer.of(ModelShape.of(model), page -> SetupPages.installed(page, model));
    }
}
