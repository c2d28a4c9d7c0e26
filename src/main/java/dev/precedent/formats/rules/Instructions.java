package dev.precedent.formats.rules;

import dev.precedent.engine.docs.Demands;
import dev.precedent.formats.GoldenBlock;
import dev.precedent.formats.Markdown;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Words;
import dev.precedent.model.docs.LineRange;
import dev.precedent.model.knowledge.Instruction;
import dev.precedent.model.knowledge.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Reads a rules file or a style guide as separate instructions: each item of a list, and each paragraph with the code
/// that it introduces. Tables, other code and the introduction are left to be read as passages.
public final class Instructions {
    private static final Pattern MARKS =
            Pattern.compile("\\A\\s*+(?:[-*+]|\\d{1,9}[.)])\\s++(?:\\[[ xX]]\\s++)?|(?m:^> ?)");
    private static final Pattern WRAP = Pattern.compile("(?<!\\n)\\n[ \\t]*+(?![-*+] |\\d+[.)] |\\n)");
    private static final Pattern LEADS_IN = Pattern.compile("(?s).*[:：][*_]*+|(\\*\\*|__)[^*_.!\\n]++\\1");
    private static final Pattern BEFORE_LAST_SENTENCE = Pattern.compile("(?s).*[.!?。](?=\\s+\\p{Lu})");
    private static final Pattern TABLE_OR_IMAGE =
            Pattern.compile("\\s*+(?:\\||\\[?!\\[)|[^\\n]*+\\n\\s*+:?-{3,}:?\\s*\\|");
    private static final Pattern ONLY_A_LINK = Pattern.compile("\\[[^]]*+]\\([^)]*+\\)");
    private static final int LONGEST_LEAD_IN = 120;

    private final String name;
    private final List<Markdown.Block> blocks;
    private final List<Instruction> found = new ArrayList<>();
    private final TreeMap<Integer, String> headings = new TreeMap<>();
    private String heading = "";
    private String leadIn = "";

    private Instructions(String path, String text) {
        LineRange golden = GoldenBlock.find(text).orElse(new LineRange(0, 0));
        name = path.substring(path.lastIndexOf('/') + 1);
        blocks = Markdown.blocks(text).stream()
                .filter(block ->
                        block.lines().first() < golden.first() || block.lines().first() > golden.last())
                .toList();
    }

    public static List<Instruction> in(String path, String text) {
        return new Instructions(path, text).read();
    }

    private List<Instruction> read() {
        int introduction = introduction();
        long first = blocks.stream()
                .takeWhile(block -> block.kind() != Markdown.Kind.HEADING)
                .count();
        for (int at = 0; at < blocks.size(); at++) {
            Markdown.Block block = blocks.get(at);
            switch (block.kind()) {
                case HEADING -> {
                    // "Git" under "Don't" means nothing without it, but the title only names the file.
                    headings.tailMap(block.level()).clear();
                    boolean title =
                            at == first && block.level() == 1 && introduction > 0 && !Demands.isOne(block.title());
                    if (!title && !block.title().equalsIgnoreCase(name)) {
                        headings.put(block.level(), block.title());
                    }
                    heading = String.join(": ", headings.values());
                    leadIn = "";
                }
                case ITEM -> add(leadIn.isEmpty() ? heading : leadIn, words(block), block.lines());
                case PROSE -> paragraph(at, at < introduction);
                case CODE, HTML -> {}
            }
        }
        return List.copyOf(found);
    }

    /// How many blocks lie between a title and the first section.
    private int introduction() {
        List<Integer> firstTwo = IntStream.range(0, blocks.size())
                .filter(at -> blocks.get(at).kind() == Markdown.Kind.HEADING)
                .boxed()
                .limit(2)
                .toList();
        return firstTwo.size() == 2
                        && blocks.get(firstTwo.getFirst()).level()
                                < blocks.get(firstTwo.getLast()).level()
                ? firstTwo.getLast()
                : 0;
    }

    private void paragraph(int at, boolean introductory) {
        Markdown.Block block = blocks.get(at);
        String text = words(block);
        Markdown.Block next = blocks.get(Math.min(at + 1, blocks.size() - 1));
        boolean leadsIn = LEADS_IN.matcher(text).matches();
        leadIn = "";
        if (TABLE_OR_IMAGE.matcher(block.text()).lookingAt()) {
            return;
        }
        if (leadsIn && next.kind() == Markdown.Kind.CODE) {
            add(
                    heading,
                    text + "\n" + next.text(),
                    new LineRange(block.lines().first(), next.lines().last()));
            return;
        }
        Matcher earlier = BEFORE_LAST_SENTENCE.matcher(text);
        int last = earlier.lookingAt() ? earlier.end() : 0;
        if (next.kind() == Markdown.Kind.ITEM
                && (leadsIn || (Demands.isOne(text.substring(last)) && !text.startsWith("**")))) {
            leadIn = (heading.isEmpty() ? "" : heading + ": ")
                    + Words.shorten(text.substring(last).replace("**", ""), LONGEST_LEAD_IN);
        }
        boolean standsAlone = !leadsIn || (leadIn.isEmpty() && Demands.isOne(text) && !text.contains(":"));
        String own = standsAlone ? text : text.substring(0, last);
        if (!introductory || Demands.isOne(own)) {
            add(heading, own, block.lines());
        }
    }

    private void add(String under, String text, LineRange lines) {
        if (text.codePoints().anyMatch(Character::isLetter)
                && text.length() <= Statement.LIMIT
                && !PathImports.areAllOf(text)
                && !ONLY_A_LINK.matcher(text).matches()) {
            found.add(new Instruction(
                    lines,
                    new Statement(under.isEmpty() ? text : Words.shorten(under, 2 * LONGEST_LEAD_IN), text, "")));
        }
    }

    /// Without the marks of its list or quotation, and unwrapped unless it holds code.
    private static String words(Markdown.Block block) {
        String text =
                MARKS.matcher(TextFile.plainSpaces(block.text())).replaceAll("").strip();
        return text.contains("```") ? text : WRAP.matcher(text).replaceAll(" ");
    }
}
