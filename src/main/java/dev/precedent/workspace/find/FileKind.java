package dev.precedent.workspace.find;

import dev.precedent.model.project.Secrets;
import dev.precedent.model.project.TestFiles;
import java.util.regex.Pattern;

/// What a file is for, as far as its path tells.
enum FileKind {
    SOURCE(1),
    TEST(0.5),
    DOC(0.5),
    DATA(0.6),
    /// Lock files, build output, others' code and media: never offered.
    NOISE(0);

    private static final Pattern NOISE_PATH = Pattern.compile("""
            (?ix) (^|/)(node_modules|bower_components|vendor|third_party|dist|__generated__|__snapshots__|\\.yarn)/
            | [.-]lock(\\.json|\\.ya?ml|b|file)?$ | (^|/)(go\\.sum|npm-shrinkwrap\\.json)$
            | [.-](min|bundle|generated|pb|g)\\.\\w+$ | _pb2\\.py$
            | \\.(map|snap|svg|png|jpe?g|gif|ico|webp|avif|pdf|woff2?|ttf|otf|eot|zip|gz|jar|class|mp[34]|wasm)$""");
    private static final Pattern DOC_PATH = Pattern.compile(
            "(?i)\\.(md|mdx|mdc|rst|adoc)$|(^|/)(docs?/|(licen[cs]e|notice|changelog|readme)(\\.txt)?$)");
    private static final Pattern DATA_PATH =
            Pattern.compile("(?i)\\.(jsonl?|ya?ml|xml|toml|csv|tsv|txt|po|xlf|properties)$|(^|/)\\.[^/]+$");

    private final double weight;

    FileKind(double weight) {
        this.weight = weight;
    }

    static FileKind of(String path) {
        if (NOISE_PATH.matcher(path).find() || Secrets.isLikelyAt(path)) {
            return NOISE;
        }
        if (TestFiles.include(path)) {
            return TEST;
        }
        if (DOC_PATH.matcher(path).find()) {
            return DOC;
        }

        return DATA_PATH.matcher(path).find() ? DATA : SOURCE;
    }

    /// Source comes first.
    double weight() {
        return weight;
    }
}
