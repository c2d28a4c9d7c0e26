package dev.precedent.formats.adr;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.DecisionStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// What the words in a record's status mean.
final class Statuses {
    static final Pattern LABEL = Pattern.compile("(?:(?:adr|decision|current) )?(?:status|statut|etat|state|estado)");

    private static final Pattern OTHER_LABEL = Pattern.compile("date|authors?|deciders?|owners?");
    private static final Pattern WORD =
            Pattern.compile("\\b(?:(?<superseded>super[sc]e+ded|replaced|obsoleted by|remplacee?|supplantee?)"
                    + "|(?<retired>not (?:accepted|approved|adopted)|rejected|deprecated|declined|withdrawn|abandoned|obsolete"
                    + "|retired|reverted|revoked|cancell?ed|archived|rejetee?|refusee?|depreciee?|abandonnee?|annulee?)"
                    + "|(?<proposed>not yet|proposed|proposal|draft|pending|on hold|review|discussion|deferred|postponed|wip"
                    + "|proposee?|brouillon|en attente|en cours)"
                    + "|(?<active>accepted|approved|adopted|active|agreed|decided|implemented|done|final|completed?|amended"
                    + "|ratified|reviewed|acceptee?|approuvee?|validee?|adoptee?|actee?))\\b");

    /// Struck-out text, comments, unticked boxes, links and the names of other records say nothing of this one.
    private static final Pattern NOISE = Pattern.compile(
            "(?im)~~[^~]*+~~|<!--(?s:.){0,500}?-->|\\[ ].*|(?<!!)\\[[^\\[\\]]*+]\\([^()]*+\\)|super[sc]eded by this.*"
                    + "|^.*super[sc]eded.by\\W*+(?:n/?a|none)\\b.*|\\b(?:super[sc]edes|replaces|amends|remplace l)[^;\\n]*+");

    private static final String NEXT_STEP =
            "(?i)\\n|→|->|=>|[,;.] (?:then |later |now )?(?=(?:deprecated|withdrawn|reverted)(?: on | in | since |\\W*+$))";

    private static final Pattern NOTICE =
            Pattern.compile("(?i)\\W*+(?:this \\w+ (?:is|was|has been) \\W*+)?super[sc]e.*");
    private static final Pattern IN_PART = Pattern.compile("(?i)\\b(?:part(?:ial)?ly|in part|partiellement)\\b");

    private Statuses() {}

    /// A status that is stated but unknown counts as proposed, so that it is not followed until somebody says so.
    static DecisionStatus of(String stated) {
        List<String> steps = Stream.of(NOISE.matcher(stated).replaceAll(" ").split(NEXT_STEP, -1))
                .map(step -> Outline.key(step.replaceAll("[()]", " ")))
                .filter(step -> !step.isEmpty())
                .toList();
        List<DecisionStatus> all = steps.stream()
                .flatMap(step -> WORD.matcher(step).results())
                .map(Statuses::meaning)
                .toList();
        if (all.isEmpty()) {
            return steps.isEmpty() ? DecisionStatus.ACTIVE : DecisionStatus.PROPOSED;
        }
        boolean superseded = all.getFirst() == DecisionStatus.SUPERSEDED
                || (steps.stream().anyMatch(step -> step.matches(".*(?:super[sc]e+ded|remplacee? par).*"))
                        && !isPartial(stated));
        // A status may be a history, with one step a line. The last one stands.
        return superseded
                ? DecisionStatus.SUPERSEDED
                : steps.reversed().stream()
                        .map(WORD::matcher)
                        .filter(Matcher::lookingAt)
                        .map(Statuses::meaning)
                        .findFirst()
                        .orElse(all.getFirst());
    }

    /// The lines that state the status, without the prose that often follows it.
    static String withoutProse(String stated) {
        var kept = new ArrayList<String>();
        boolean known = false;
        boolean inProse = false;
        for (String line : stated.lines().toList()) {
            boolean states = WORD.matcher(Outline.key(line)).lookingAt();
            inProse = known
                    && !line.isBlank()
                    && ((inProse && continuesASentence(line))
                            || !(states || NOTICE.matcher(line).matches() || Mentions.namesARecord(line)));
            known |= states;
            if (!inProse) {
                kept.add(line);
            }
        }
        return String.join("\n", kept);
    }

    /// The lines of a paragraph that are about a succession.
    static Stream<String> notices(String paragraph) {
        List<String> lines = paragraph.lines().toList();
        return IntStream.range(0, lines.size())
                .filter(at -> at == 0
                        || !continuesASentence(lines.get(at))
                        || lines.get(at).contains(":"))
                .mapToObj(lines::get)
                .filter(line -> !line.startsWith("|") && NOTICE.matcher(line).matches());
    }

    private static boolean continuesASentence(String line) {
        return Character.isLowerCase(line.strip().isEmpty() ? ' ' : line.strip().charAt(0));
    }

    static boolean isPartial(String text) {
        return IN_PART.matcher(text).find();
    }

    /// Whether a table's cell names another field, which shows that its row is a header.
    static boolean isLabel(String cell) {
        return OTHER_LABEL.matcher(Outline.key(cell)).matches();
    }

    private static DecisionStatus meaning(MatchResult word) {
        return Arrays.stream(DecisionStatus.values())
                .filter(status -> word.group(Words.of(status)) != null)
                .findFirst()
                .orElseThrow();
    }
}
