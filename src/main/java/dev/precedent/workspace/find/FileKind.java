package dev.precedent.workspace.find;

import dev.precedent.model.project.Secrets;
import dev.precedent.model.project.TestFiles;
import java.util.regex.Pattern;

/// What a file is for, as far as its path tells.
enum FileKind {
    SOURCE(1, 1, ""),
    STYLE(
            0.8,
            1.5,
            "(re)?styl\\w*|s?css|colou?rs?|background|padding|margins?|spacing|borders?|corners?|shadows?"
                    + "|fonts?|bold|align\\w*|hover|theme"),
    TEST(0.5, 1, "tests?|testing|specs?|stor(y|ies)|storybook|fixtures?|mocks?|e2e"),
    DOC(0.5, 1, "docs?|documentation|document|readme|changelog|guide|adrs?|typos?"),
    DATA(0.6, 1, "config|configuration|settings?|dependenc(y|ies)|translations?|i18n|json|ya?ml|ci|workflow"),
    /// Lock files, build output, others' code and media: never offered.
    NOISE(0, 0, "");

    private static final Pattern NOISE_PATH = Pattern.compile("""
            (?ix) (^|/)(node_modules|bower_components|vendor|third_party|dist|__generated__|__snapshots__|\\.yarn)/
            | [.-]lock(\\.json|\\.ya?ml|b|file)?$ | (^|/)(go\\.sum|npm-shrinkwrap\\.json)$
            | [.-](min|bundle|generated|pb|g)\\.\\w+$ | _pb2\\.py$
            | \\.(map|snap|svg|png|jpe?g|gif|ico|webp|avif|pdf|woff2?|ttf|otf|eot|zip|gz|jar|class|mp[34]|wasm)$""");
    private static final Pattern DOC_PATH = Pattern.compile(
            "(?i)\\.(md|mdx|mdc|rst|adoc)$|(^|/)(docs?/|(licen[cs]e|notice|changelog|readme)(\\.txt)?$)");
    private static final Pattern STYLE_PATH = Pattern.compile("(?i)\\.(s?css|sass|less|styl)$|[./]styles?\\.[jt]sx?$");
    private static final Pattern DATA_PATH =
            Pattern.compile("(?i)\\.(jsonl?|ya?ml|xml|toml|csv|tsv|txt|po|xlf|properties)$|(^|/)\\.[^/]+$");

    private final double weight;
    private final double weightOnTopic;
    private final Pattern topic;

    FileKind(double weight, double weightOnTopic, String topic) {
        this.weight = weight;
        this.weightOnTopic = weightOnTopic;
        this.topic = Pattern.compile("(?i)\\b(" + topic + ")\\b");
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
        if (STYLE_PATH.matcher(path).find()) {
            return STYLE;
        }
        return DATA_PATH.matcher(path).find() ? DATA : SOURCE;
    }

    /// Source comes first, unless the text speaks of this kind of file.
    double weightFor(String text) {
        return topic.matcher(text).find() ? weightOnTopic : weight;
    }
}
