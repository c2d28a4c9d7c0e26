package dev.precedent.engine.docs;

import dev.precedent.model.Words;
import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Section;
import dev.precedent.model.chat.Tokens;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Asks for the summary of a long doc at a fixed cost, whatever its length.
final class Summaries {
    /// A doc that costs more than this does not fit a small model's budget.
    static final int LONG_DOC_TOKENS = 500;

    private static final int OUTLINE_TOKENS = 200;
    private static final int OPENING_TOKENS = 250;
    private static final int REPLY_TOKENS = 50;
    private static final int MOST_CHARACTERS = 240;

    private Summaries() {}

    static Prompt request(Doc doc) {
        List<String> outline = doc.outline();
        int step = Math.ceilDiv(Tokens.estimate(String.join("; ", outline)) + 1, OUTLINE_TOKENS);
        Stream<String> spread =
                IntStream.iterate(0, at -> at < outline.size(), at -> at + step).mapToObj(outline::get);
        var sections = List.of(
                new Section("Opening", leading(doc.parts().stream().map(Doc.Part::text), "\n\n", OPENING_TOKENS)),
                new Section("Outline", "Sections: " + leading(spread, "; ", OUTLINE_TOKENS)),
                new Section("Request", "In one sentence, say what this document covers."));
        return new Prompt(
                List.of(
                        Message.of(Message.Role.SYSTEM, "Role", "You summarise a software project's documents."),
                        new Message(Message.Role.USER, sections, List.of())),
                null,
                REPLY_TOKENS,
                0,
                0,
                List.of("all of %s but its opening and its outline".formatted(doc.path())));
    }

    /// The reply on one line, without a sentence that was cut off.
    static String from(Reply reply) {
        String text = reply.text();
        int lastStop = text.lastIndexOf(". ");
        return Words.shorten(reply.cutOff() && lastStop > 0 ? text.substring(0, lastStop + 1) : text, MOST_CHARACTERS);
    }

    private static String leading(Stream<String> texts, String separator, int tokens) {
        var kept = new StringJoiner(separator);
        for (Iterator<String> rest = texts.iterator(); rest.hasNext(); ) {
            String next = rest.next();
            if (Tokens.estimate(kept + separator + next) > tokens) {
                break;
            }
            kept.add(next);
        }
        return kept.toString();
    }
}
