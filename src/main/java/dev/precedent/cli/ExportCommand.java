package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.Transfers;
import dev.precedent.engine.shape.Json;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.SharedRule;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = {
            "Export decisions, for scripts or for teammates without Precedent.",
            "",
            "  jsonl      every decision, a line each, to standard output",
            "  madr       each golden decision as a file in docs/decisions",
            "  agents-md  the golden decisions as a marked block of AGENTS.md",
            "  rules      the golden rules with their scopes and guards, in .precedent/rules.yaml"
        },
        footer = {
            "  precedent export --output decisions.jsonl",
            "  precedent export --format madr",
            "  precedent export --format agents-md"
        })
final class ExportCommand implements Callable<Answer> {
    private final Invocation call;

    @Option(names = "--format", paramLabel = "FORMAT", description = "jsonl, madr, agents-md or rules. Default: jsonl.")
    Format format = Format.JSONL;

    @Option(
            names = "--output",
            paramLabel = "PATH",
            description = "The file, or for madr the folder, to write instead.")
    @Nullable
    Path output;

    enum Format {
        JSONL,
        MADR,
        AGENTS_MD,
        RULES
    }

    record Exported(Format format, int exported, String path) {}

    ExportCommand(Invocation call) {
        this.call = call;
    }

    @Override
    public Answer call() {
        Transfers transfers = call.session().transfers();
        Path root = call.session().project().root();
        return switch (format) {
            case JSONL -> jsonLines(transfers);
            case MADR -> {
                Path folder = requireNonNullElse(output, root.resolve("docs").resolve("decisions"));
                yield exported(transfers.exportMadr(folder).size(), "golden decision", folder);
            }
            case RULES -> {
                Path file = requireNonNullElse(output, root.resolve(SharedRule.FILE));
                yield exported(transfers.exportRules(file), "rule", file);
            }
            case AGENTS_MD -> {
                Path file = requireNonNullElse(output, root.resolve("AGENTS.md"));
                yield exported(transfers.exportAgentsMd(file), "golden decision", file);
            }
        };
    }

    /// Holds the rows until the last is read, so that a failure leaves no half of a file or of an array.
    private Answer jsonLines(Transfers transfers) {
        var buffer = new StringWriter();
        int count = transfers.exportJsonLines(buffer);
        String rows = Json.escapeControls(buffer.toString());
        if (output == null) {
            call.terminal().printRaw(call.json() ? rows.lines().collect(joining(",", "[", "]\n")) : rows);
            return Answer.NOTHING;
        }
        try {
            Files.writeString(output, rows);
        } catch (IOException e) {
            throw new PrecedentException(
                    PrecedentException.Kind.BAD_INPUT,
                    "%s cannot be written. Name a file in a folder that exists and that you may write to."
                            .formatted(output),
                    e);
        }
        return exported(count, "decision", output);
    }

    private Answer exported(int count, String noun, Path path) {
        return Answer.of(new Exported(format, count, path.toString()), page -> {
            page.line("Exported %s to %s".formatted(Words.count(count, noun), path));
            if (count == 0 && format != Format.JSONL) {
                page.next(new Hint("decisions promote ID", "make a decision golden"));
            }
        });
    }
}
