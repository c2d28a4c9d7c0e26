package dev.precedent.formats.adr;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.DecisionStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/// What the words in a record's status mean.
final class Statuses {
    static final Pattern LABEL = Pattern.compile("(?:(?:adr|decision|current) )?(?:status|statut|etat|state|estado)");

    static final Pattern SAYS_SUPERSEDED = Pattern.compile(
            "(?iu)(?:super[sc]eded|replaced|remplac[ée]e?)\\b[^\\n]{0,40}?\\b(?:by|par)\\b\\s*+([^;\\n]*+)");
    private static final Pattern LABELLED = Pattern.compile("^[^:]{1,25}:");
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

    /// A later sentence on the status's own line may be about something else.
    private static final Pattern BEFORE_A_REMARK =
            Pattern.compile("(?<=\\p{L}\\.) ++(?=\\p{Lu}[^.]{0,200}?\\ssuper[sc]eded)");

    /// It goes on in words, with no date and no successor.
    private static final Pattern AS_AN_ADJECTIVE = Pattern.compile("(?i)super[sc]eded (?!.*\\bby\\b)\\p{L}\\D*");

    private Statuses() {}

    /// A status that is stated but unknown counts as proposed, so that it is not followed until somebody says so.
    static DecisionStatus of(String stated) {
        List<String> steps = Stream.of(NOISE.matcher(stated).replaceAll(" ").split(NEXT_STEP, -1))
                .map(step -> RecordOutline.key(step.replaceAll("[()]", " ")))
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

    /// The lines that state the status, without the prose about other things that often follows it.
    static String withoutProse(String stated) {
        var kept = new ArrayList<String>();
        boolean known = false;
        for (String line : unwrapped(BEFORE_A_REMARK.matcher(stated).replaceAll("\n"))) {
            Matcher word = WORD.matcher(RecordOutline.key(NOISE.matcher(line).replaceAll(" ")));
            boolean states = (opensWithAStatus(line) || isNotice(line))
                    && !AS_AN_ADJECTIVE.matcher(line).matches();
            if (!known || !word.find() || states || namesASuccessor(line)) {
                kept.add(line);
            }
            known |= opensWithAStatus(line);
        }
        return String.join("\n", kept);
    }

    /// The lines of a paragraph that are about a succession.
    static Stream<String> notices(String paragraph) {
        return unwrapped(paragraph).stream().filter(line -> !line.startsWith("|") && isNotice(line));
    }

    /// A line that begins in lower case goes on from the one before, unless that one stands alone.
    private static List<String> unwrapped(String text) {
        var lines = new ArrayList<String>();
        for (String line : text.lines().toList()) {
            boolean goesOn = !line.isBlank()
                    && Character.isLowerCase(line.strip().charAt(0))
                    && !lines.isEmpty()
                    && !lines.getLast().isBlank()
                    && !opensWithAStatus(lines.getLast())
                    && !LABELLED.matcher(lines.getLast()).lookingAt();
            lines.add(goesOn ? lines.removeLast() + " " + line.strip() : line);
        }
        return lines;
    }

    static boolean opensWithAStatus(String line) {
        return Stream.of(line, LABELLED.matcher(line).replaceFirst(""))
                .anyMatch(text -> WORD.matcher(RecordOutline.key(text)).lookingAt());
    }

    private static boolean isNotice(String line) {
        return NOTICE.matcher(line).matches();
    }

    private static boolean namesASuccessor(String line) {
        return SAYS_SUPERSEDED.matcher(line).results().anyMatch(said -> MentionedRecords.namesARecord(said.group(1)));
    }

    static boolean isPartial(String text) {
        return IN_PART.matcher(text).find();
    }

    /// Whether a table's cell names another field, which shows that its row is a header.
    static boolean isLabel(String cell) {
        return OTHER_LABEL.matcher(RecordOutline.key(cell)).matches();
    }

    private static DecisionStatus meaning(MatchResult word) {
        return Arrays.stream(DecisionStatus.values())
                .filter(status -> word.group(Words.of(status)) != null)
                .findFirst()
                .orElseThrow();
    }
}
