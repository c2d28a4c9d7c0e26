package dev.precedent.formats.adr;

import static java.util.stream.Collectors.joining;

import dev.precedent.formats.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// What a record chose, and what else its outcome says.
record Choice(String chosen, String rest) {
    /// What was chosen travels word for word into small prompts, so the end of a long outcome goes to the reasoning.
    private static final int USUAL_LENGTH = 1_200;

    private static final Pattern CHOSEN_OPTION = Pattern.compile(
            "(?is)[*_\\s-]*+(?:(?:chosen|selected) (?:option|alternative|solution)s?|(?:option|solution) (?:choisie|retenue))[*_\\s]*+(?::(?:[*_]++\\s)?|(?=[\"“]))(.*)");
    private static final Pattern BECAUSE = Pattern.compile("(?i)(?<=[\\s,])(?:because|parce qu|car )");
    private static final Pattern WRAPPED =
            Pattern.compile("\"([^\"]+)\"|'(.+)'|“([^“]+)”|«([^«]+)»|\\*\\*([^*]+)\\*\\*|\\[([^\\[]+)]");
    private static final Pattern BARE_OPTION = Pattern.compile("(?i)(?:option|alternative) \\w{1,2}");

    private static final Pattern WEIGHING = Pattern.compile(
            "(?i)\\b(?:discussed|considered|evaluated|compared|looked at|there (?:are|were))\\b[^.]{0,40}\\b(?:options|alternatives|approaches)\\b");
    private static final Pattern VERDICT = Pattern.compile(
            "(?i)\\bwe(?:['’]ve|\\s+have)?\\s+(?:chosen?|choose|selected|picked|went with|will use|decided (?:to|on))\\b(?!\\s+not)");

    /// Subsections of an outcome that are about something other than what was chosen.
    private static final Pattern ASIDE = Pattern.compile(
            ".*\\b(?:consequences?|alternatives?|considered|rejected|discarded|not chosen|why not|pros|cons|confirmation|rationale|ecartees?)\\b.*|(?:other )?options|context|status");

    private static final Pattern MARKED_REJECTED = Pattern.compile("(?i)\\((?:rejected|discarded|not chosen)\\)");

    /// A label, in bold or before a colon, for what was turned down. The group is the text that follows it.
    private static final Pattern TURNED_DOWN = Pattern.compile(
            "(?is)[*_\\s-]*+(?:(?:rejected|discarded|not chosen)(?: (?:option|alternative)s?)?|(?:considered |other )?alternatives"
                    + "|(?:other )?(?:options|alternatives) (?:considered|rejected)|(?:considered|other) options)(?::|\\*\\*|__)[*_:]*+(.*)");

    static Choice of(List<Markdown.Block> outcome, RecordOutline outline) {
        List<Markdown.Block> own = withoutTurnedDown(withoutAsides(outcome));
        for (Markdown.Block block : own) {
            Matcher option =
                    CHOSEN_OPTION.matcher(block.kind() == Markdown.Kind.HEADING ? block.title() : block.text());
            if (block.kind() != Markdown.Kind.CODE
                    && option.matches()
                    && !option.group(1).isBlank()) {
                Choice choice = ofOption(option.group(1).strip().replaceAll("\\s+", " "));
                String others = Markdown.join(
                        own.stream().filter(other -> !other.equals(block)).toList());
                return new Choice(spelledOut(choice.chosen(), outline), (choice.rest() + "\n\n" + others).strip());
            }
        }
        int start = verdictIn(own);
        int end = start + leadingBlocks(own.subList(start, own.size()));
        String rest = Markdown.join(own.subList(0, start)) + "\n\n" + Markdown.join(own.subList(end, own.size()));
        return new Choice(spelledOut(Markdown.join(own.subList(start, end)), outline), rest.strip());
    }

    /// Some outcomes first go through the options. Their choice starts at the block that announces one.
    private static int verdictIn(List<Markdown.Block> blocks) {
        boolean weighsOptions =
                !blocks.isEmpty() && WEIGHING.matcher(blocks.getFirst().text()).find();
        return IntStream.range(0, weighsOptions ? blocks.size() : 0)
                .filter(at -> VERDICT.matcher(blocks.get(at).text()).find())
                .findFirst()
                .orElse(0);
    }

    /// MADR's `"Option", because reasons`. The option itself may hold the word "because" inside its quotes.
    private static Choice ofOption(String sentence) {
        int end = BECAUSE.matcher(sentence)
                .results()
                .limit(20)
                .map(MatchResult::start)
                .filter(at -> sentence.chars().limit(at).filter(c -> c == '"').count() % 2 == 0)
                .findFirst()
                .or(() -> Optional.of(sentence.lastIndexOf(", because") + 2).filter(at -> at > 2))
                .orElse(sentence.length());
        return new Choice(unwrapped(sentence.substring(0, end)), sentence.substring(end));
    }

    private static String unwrapped(String option) {
        String bare = option.strip().replaceFirst("[,.]$", "");
        Matcher wrapped = WRAPPED.matcher(bare);
        return wrapped.matches()
                ? unwrapped(IntStream.rangeClosed(1, wrapped.groupCount())
                        .mapToObj(wrapped::group)
                        .filter(Objects::nonNull)
                        .collect(joining()))
                : bare;
    }

    /// "Option 2" means nothing away from its record, so it becomes the line that describes option 2.
    private static String spelledOut(String chosen, RecordOutline outline) {
        if (!BARE_OPTION.matcher(chosen).matches()) {
            return chosen;
        }
        Pattern described = Pattern.compile("(?i)" + Pattern.quote(chosen) + "\\W+\\w.*");
        return outline.blocks().stream()
                .map(block -> block.text()
                        .lines()
                        .findFirst()
                        .orElse("")
                        .replaceAll("^[#*\\s-]++|\\*\\*", "")
                        .strip())
                .filter(line -> described.matcher(line).matches())
                .findFirst()
                .orElse(chosen);
    }

    private static List<Markdown.Block> withoutAsides(List<Markdown.Block> outcome) {
        var own = new ArrayList<Markdown.Block>();
        int asideLevel = Integer.MAX_VALUE;
        for (Markdown.Block block : outcome) {
            if (RecordOutline.isHeading(block) && block.level() <= asideLevel) {
                boolean aside = ASIDE.matcher(RecordOutline.key(block.title())).matches()
                        || MARKED_REJECTED.matcher(block.title()).find();
                asideLevel = aside ? block.level() : Integer.MAX_VALUE;
            }
            if (asideLevel == Integer.MAX_VALUE) {
                own.add(block);
            }
        }
        return own;
    }

    /// A label that stands alone takes along the paragraph or the list beneath it. If nothing is left, then turning
    /// it down was the decision.
    private static List<Markdown.Block> withoutTurnedDown(List<Markdown.Block> blocks) {
        var own = new ArrayList<Markdown.Block>();
        for (int at = 0; at < blocks.size(); at++) {
            Markdown.Block block = blocks.get(at);
            Matcher label = TURNED_DOWN.matcher(block.text());
            if (block.kind() == Markdown.Kind.CODE || !label.matches()) {
                own.add(block);
            } else if (label.group(1).isBlank() && block.kind() == Markdown.Kind.PROSE) {
                int items = (int) blocks.subList(at + 1, blocks.size()).stream()
                        .takeWhile(next -> next.kind() == Markdown.Kind.ITEM)
                        .count();
                at += Math.max(1, items);
            }
        }
        return own.isEmpty() ? blocks : own;
    }

    /// How many blocks make the usual length. The cut never parts a heading or a lead-in from what follows it.
    private static int leadingBlocks(List<Markdown.Block> blocks) {
        int end = 0;
        int length = 0;
        for (int at = 0; at < blocks.size(); at++) {
            Markdown.Block block = blocks.get(at);
            length += block.text().length();
            if (length > USUAL_LENGTH && end > 0) {
                return end;
            }
            end = RecordOutline.isHeading(block) || block.text().endsWith(":") ? end : at + 1;
        }
        return blocks.size();
    }
}
