package dev.precedent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.precedent.engine.shape.Json;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Judgement;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// A check's findings, for the programs that show them on a pull request.
final class CheckReports {
    private CheckReports() {}

    /// GitHub's workflow commands, one to a line.
    static String annotations(Judgement judgement) {
        return findings(judgement).stream()
                .map(breach -> "::%s file=%s%s,title=%s::%s\n"
                        .formatted(
                                level(breach),
                                property(breach.where().path()),
                                breach.where().line() == 0
                                        ? ""
                                        : ",line=" + breach.where().line(),
                                property("Precedent "
                                        + breach.rule().decisionId().abbreviated()),
                                escaped(message(breach))))
                .collect(joining());
    }

    /// SARIF 2.1.0.
    static String sarif(Judgement judgement) {
        List<Judgement.Breach> findings = findings(judgement);
        var rules = new LinkedHashMap<String, Object>();
        findings.forEach(breach -> rules.putIfAbsent(
                breach.rule().decisionId().value(),
                object(
                        "id",
                        breach.rule().decisionId().value(),
                        "shortDescription",
                        object("text", Words.shorten(breach.rule().words(), 200)),
                        "help",
                        object("text", breach.rule().guard().inWords()))));
        Object run = object(
                "tool", object("driver", object("name", "Precedent", "rules", List.copyOf(rules.values()))),
                "results", findings.stream().map(CheckReports::result).toList());
        return Json.writeIndented(object(
                        "$schema",
                        "https://json.schemastore.org/sarif-2.1.0.json",
                        "version",
                        "2.1.0",
                        "runs",
                        List.of(run)))
                + "\n";
    }

    private static Object result(Judgement.Breach breach) {
        String uri = Stream.of(breach.where().path().split("/", -1))
                .map(name -> URLEncoder.encode(name, UTF_8).replace("+", "%20"))
                .collect(joining("/"));
        return object(
                "ruleId", breach.rule().decisionId().value(),
                "level", level(breach),
                "message", object("text", message(breach)),
                "locations",
                        List.of(object(
                                "physicalLocation",
                                object(
                                        "artifactLocation", object("uri", uri, "uriBaseId", "%SRCROOT%"),
                                        "region",
                                                object(
                                                        "startLine",
                                                        Math.max(
                                                                1,
                                                                breach.where().line()))))));
    }

    private static List<Judgement.Breach> findings(Judgement judgement) {
        return Stream.concat(judgement.violations().stream(), judgement.faults().stream())
                .toList();
    }

    private static String level(Judgement.Breach breach) {
        return breach.rule().binding() ? "error" : "warning";
    }

    private static String message(Judgement.Breach breach) {
        return breach.rule().words() + "\n" + breach.where().detail();
    }

    private static String escaped(String text) {
        return text.replace("%", "%25")
                .replace("\r", "%0D")
                .replace("\n", "%0A")
                .replaceAll("\\p{Cc}", " ");
    }

    private static String property(String text) {
        return escaped(text).replace(":", "%3A").replace(",", "%2C");
    }

    private static Map<String, Object> object(Object... namesAndValues) {
        var object = new LinkedHashMap<String, Object>();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            object.put(namesAndValues[at].toString(), namesAndValues[at + 1]);
        }
        return object;
    }
}
