package dev.precedent.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.precedent.app.PrecedentApp;
import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Session;
import dev.precedent.model.Progress;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Samples;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.services.Folders;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/// Teaches rules that linters implement, each by one remark and one pair of lines, and compares the guards' hits with
/// the linters' on real code.
///
/// Arguments: the linters' folder, the folder that has a git repository for each language, and the set: `tuning`,
/// `held-out` or `fresh`.
/// It asks a model only if `OLLAMA_HOST` names one.
public final class GuardBenchmark {
    private static final Map<String, String> FILES =
            Map.of("javascript", "*.js", "typescript", "*.ts", "python", "*.py", "css", "*.css", "scss", "*.scss");

    private GuardBenchmark() {}

    /// @param right our hits that lie within one of the linter's findings
    /// @param found the linter's findings that hold one of our hits
    private record Score(String check, String guard, int hits, int right, int findings, int found) {
        double precision() {
            return hits == 0 ? Double.NaN : (double) right / hits;
        }

        double recall() {
            return (double) found / findings;
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        var linters = new Linters(Path.of(arguments[0]));
        JsonNode rules = new YAMLMapper()
                .readTree(GuardBenchmark.class.getResourceAsStream("/guards/" + arguments[2] + ".yaml"));
        var env = new HashMap<>(System.getenv());
        env.put("PRECEDENT_HOME", Files.createTempDirectory("guard-benchmark").toString());
        env.putIfAbsent("OLLAMA_HOST", "127.0.0.1:" + closedPort());
        var scores = new ArrayList<Score>();
        try (var app = new PrecedentApp(Folders.from(env), env)) {
            for (var language : rules.valueStream()
                    .collect(
                            groupingBy(rule -> rule.path("language").asText(), LinkedHashMap::new, Collectors.toList()))
                    .entrySet()) {
                Path repository = Path.of(arguments[1], language.getKey());
                List<Linters.Finding> findings = linters.run(
                        language.getKey(),
                        repository,
                        language.getValue().stream()
                                .collect(toMap(rule -> rule.path("check").asText(), rule -> rule.path("options"))));
                Session session = app.open(repository, Progress.SILENT);
                for (JsonNode rule : language.getValue()) {
                    Score score = score(session, rule, findings);
                    scores.add(score);
                    System.out.printf(
                            "%-45s precision %4.2f of %4d, recall %4.2f of %4d  %s%n",
                            score.check(),
                            score.precision(),
                            score.hits(),
                            score.recall(),
                            score.findings(),
                            score.guard());
                }
            }
        }
        System.out.printf(
                "Of %d rules, %d have precision 0.9 and recall 0.8, %d have precision under 0.5, and %d have no guard.%n",
                scores.size(),
                scores.stream()
                        .filter(score -> score.precision() >= 0.9 && score.recall() >= 0.8)
                        .count(),
                scores.stream().filter(score -> score.precision() < 0.5).count(),
                scores.stream().filter(score -> score.guard().isEmpty()).count());
    }

    private static Score score(Session session, JsonNode rule, List<Linters.Finding> all) {
        Decision taught = session.decisions()
                .record(Decisions.NewDecision.rule(
                        rule.path("remark").asText(),
                        false,
                        Scope.of(List.of(FILES.get(rule.path("language").asText()))),
                        Samples.checked(
                                List.of(rule.path("bad").asText()),
                                List.of(rule.path("good").asText()))));
        List<GuardViolation> hits =
                session.checker().check(LineSelection.ALL, Checker.Mode.REPORT).judgement().violations().stream()
                        .map(Judgement.Breach::where)
                        .toList();
        session.decisions().delete(taught.decisionId());
        String check = rule.path("check").asText();
        List<Linters.Finding> findings =
                all.stream().filter(finding -> finding.check().equals(check)).toList();
        BiPredicate<GuardViolation, Linters.Finding> agree = (hit, finding) ->
                hit.path().equals(finding.path()) && finding.line() <= hit.line() && hit.line() <= finding.endLine();
        Guard guard = taught.curation().guard();
        return new Score(
                check,
                guard == null ? "" : guard.on("*").inWords(),
                hits.size(),
                (int) hits.stream()
                        .filter(hit -> findings.stream().anyMatch(finding -> agree.test(hit, finding)))
                        .count(),
                findings.size(),
                (int) findings.stream()
                        .filter(finding -> hits.stream().anyMatch(hit -> agree.test(hit, finding)))
                        .count());
    }

    private static int closedPort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
