package dev.precedent.eval.suite;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.precedent.formats.TextFile;
import dev.precedent.formats.yaml.Fields;
import dev.precedent.formats.yaml.YamlValue;
import dev.precedent.model.AgentId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.eval.Case;
import dev.precedent.model.eval.HiddenCheck;
import dev.precedent.model.eval.Sources;
import dev.precedent.model.eval.Teaching;
import dev.precedent.model.knowledge.Example;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunRequest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/// Reads one case.
final class CaseFile {
    private static final String FIRST_COMMIT = "Start the project";

    private CaseFile() {}

    static Case parse(SuiteFolder suite, String id, String name, String text) {
        Fields fields = Fields.of(
                YamlValue.parse(name, text),
                "task",
                "domain",
                "kind",
                "heldOut",
                "repository",
                "files",
                "commits",
                "checks",
                "hidden",
                "taught",
                "lesson",
                "superseded",
                "mistake",
                "rule",
                "obvious",
                "right");
        String task = task(fields);
        Optional<Path> folder = fields.find("repository").map(suite::repository);
        if (folder.isEmpty() && fields.files("files").isEmpty()) {
            throw fields.mapping().failure("there is nothing to work on. Add \"repository\" or \"files\".");
        }
        List<HiddenCheck> hidden =
                fields.items("hidden").stream().map(CaseFile::hidden).toList();
        if (hidden.isEmpty()) {
            throw fields.mapping()
                    .failure("\"hidden\" is missing. Add a check that tells a right change from a wrong one.");
        }
        var commits = new ArrayList<>(List.of(new Sources.Step(FIRST_COMMIT, fields.files("files"))));
        for (YamlValue item : fields.items("commits")) {
            Fields commit = Fields.of(item, "message", "files");
            commits.add(new Sources.Step(commit.require("message").text(), commit.files("files")));
        }
        var settings = new CaseSettings(name, folder.flatMap(suite::settingsIn).orElse(""), commits);
        List<String> checks = fields.texts("checks");
        return new Case(
                id,
                Id.derivedValue(text, folder.map(suite::fingerprint).orElse(""), suite.backgroundFingerprint()),
                new Case.Labels(label(fields, "domain"), label(fields, "kind"), fields.flag("heldOut")),
                new Sources.Written(
                        folder.orElse(null), checks.isEmpty() ? List.copyOf(commits) : settings.with(checks)),
                task,
                checks.isEmpty() ? settings.checks() : checks,
                hidden,
                taught(fields.items("taught")),
                new Case.Key(
                        fields.text("lesson"),
                        fields.text("superseded"),
                        fields.find("mistake").map(CaseFile::pattern).orElse(""),
                        fields.text("rule"),
                        fields.files("obvious"),
                        fields.files("right")));
    }

    private static String task(Fields fields) {
        YamlValue task = fields.require("task");
        if (task.text().length() > RunRequest.LIMIT) {
            throw task.failure("a task may have at most %s.".formatted(Words.count(RunRequest.LIMIT, "character")));
        }
        return task.text();
    }

    private static String label(Fields fields, String key) {
        return fields.find(key).map(value -> TextFile.fold(value.text())).orElse("other");
    }

    private static HiddenCheck hidden(YamlValue item) {
        Fields check = Fields.of(item, "file", "has", "lacks", "run", "files");
        Set<String> keys = check.values().keySet();
        if (keys.contains("run") && Set.of("run", "files").containsAll(keys)) {
            return new HiddenCheck.Command(check.text("run"), check.files("files"));
        }
        boolean wanted = keys.contains("has");
        String kind = wanted ? "has" : "lacks";
        if (!keys.equals(Set.of("file", kind))) {
            throw item.failure(
                    "a hidden check is \"file\" with one of \"has\" and \"lacks\", or \"run\" with any \"files\".");
        }
        return new HiddenCheck.Content(check.require("file").filePath(), pattern(check.require(kind)), wanted);
    }

    private static String pattern(YamlValue value) {
        String pattern = value.verbatim().replaceFirst("\n\\z", "");
        try {
            return Pattern.compile(pattern, Pattern.MULTILINE).pattern();
        } catch (PatternSyntaxException e) {
            throw value.failure("the pattern is not valid (%s: %s). RE2 has no look-around or back-references."
                    .formatted(e.getDescription(), e.getPattern()));
        }
    }

    private static List<Teaching> taught(List<YamlValue> items) {
        var taught = new ArrayList<Teaching>();
        for (YamlValue item : items) {
            Fields entry = Fields.of(item, "decision", "run");
            if (entry.values().size() != 1) {
                throw item.failure("each entry is either a \"decision\" or a \"run\".");
            }
            taught.add(entry.find("run")
                    .map(CaseFile::run)
                    .orElseGet(() -> decision(entry.require("decision"), taught.size())));
        }
        return List.copyOf(taught);
    }

    private static Teaching decision(YamlValue value, int earlier) {
        Fields fields = Fields.of(value, "question", "chosen", "reasoning", "scope", "agent", "golden", "supersedes");
        String position = fields.text("supersedes");
        int supersedes = position.matches("\\d{1,6}") ? Integer.parseInt(position) : 0;
        if (!position.isEmpty() && (supersedes < 1 || supersedes > earlier)) {
            throw fields.require("supersedes").failure("expected the position of an earlier entry, counting from 1.");
        }
        return new Teaching.Decided(
                new Statement(
                        fields.find("question").orElse(fields.require("chosen")).text(),
                        fields.require("chosen").text(),
                        fields.text("reasoning")),
                Scope.of(fields.texts("scope")),
                fields.find("agent").map(agent -> new AgentId(agent.text())).orElse(null),
                fields.flag("golden"),
                supersedes);
    }

    private static Teaching run(YamlValue value) {
        Fields fields = Fields.of(value, "task", "edit", "approach", "verdict", "note", "once", "scope", "at", "retry");
        Fields edit = Fields.of(fields.require("edit"), "file", "before", "after");
        YamlValue typed = fields.require("verdict");
        Result verdict = switch (TextFile.fold(typed.text())) {
            case "worked" -> Result.SUCCESS;
            case "failed" -> Result.FAILURE;
            default -> throw typed.failure("expected worked or failed.");
        };
        if (verdict == Result.SUCCESS && fields.find("retry").isPresent()) {
            throw fields.require("retry")
                    .failure("only a run that failed is retried. Remove this, or change the verdict.");
        }
        if (edit.verbatim("before").equals(edit.verbatim("after"))) {
            throw edit.mapping().failure("\"after\" must differ from \"before\".");
        }
        return new Teaching.Judged(
                new Example(
                        task(fields), edit.require("file").filePath(), edit.verbatim("before"), edit.verbatim("after")),
                fields.text("approach"),
                verdict,
                note(fields, verdict, edit.require("file").filePath()),
                fields.verbatim("retry"));
    }

    private static Note note(Fields run, Result verdict, String file) {
        Note note;
        try {
            note = new Note(
                    run.text("note"),
                    run.flag("once"),
                    Scope.checked(run.texts("scope")),
                    run.find("at")
                            .map(line -> Note.Line.parse(file + ":" + line.text()))
                            .orElse(null));
        } catch (PrecedentException e) {
            throw run.mapping().failure(e.getMessage());
        }
        if (verdict == Result.SUCCESS && note.isQualified()) {
            throw run.mapping().failure("\"once\", \"scope\" and \"at\" are for a run that failed.");
        }
        return note;
    }
}
