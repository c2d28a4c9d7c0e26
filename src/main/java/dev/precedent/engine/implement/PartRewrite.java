package dev.precedent.engine.implement;

import static java.util.stream.Collectors.toSet;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.run.RunEvent;
import dev.precedent.prompt.EditPrompt;
import dev.precedent.prompt.Excerpt;
import dev.precedent.prompt.Identifiers;
import dev.precedent.prompt.Parsed;
import dev.precedent.prompt.Redraft;
import dev.precedent.prompt.Request;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/// Asks for one part of a file until a reply can be applied as it stands. Each refusal goes back with its reason.
record PartRewrite(Assignment work, SourceReader reader, EditPrompt prompt, ReplyJudge judge) {
    Parsed<Redraft> of(Excerpt part, String before) {
        String path = part.path();
        Excerpt shown = part;
        Optional<Excerpt> fragment = Optional.empty();
        String refusal = "";
        int room = work.budget().roomToRewrite(shown);
        for (int tried = 0; tried < ModelCalls.TRIES; tried++) {
            Excerpt asked = shown;
            Function<List<String>, Redraft> redraft =
                    lines -> reader.redraft(path, before, ended(asked.replacedBy(lines), before))
                            .of(asked);
            Request<List<String>> request = prompt.of(
                    asked, refusal, room, lines -> redraft.apply(lines).flaw().isEmpty());
            switch (work.model().askOnce(request.varied(tried))) {
                case Parsed.Unusable<List<String>>(String reason) -> {
                    refusal = reason;
                    room = reason.equals(EditPrompt.CUT_OFF)
                            ? room + work.budget().reply()
                            : room;
                }
                case Parsed.Usable<List<String>>(List<String> lines) -> {
                    Redraft redrafted = redraft.apply(lines);
                    refusal = judge.objection(redrafted, asked).orElse("");
                    if (refusal.isEmpty()) {
                        return new Parsed.Usable<>(redrafted);
                    }
                    fragment = fragment.or(() -> sentAlone(asked, redrafted, lines));
                }
            }
            // A small model often sends only the declaration that it changed, so that alone is asked for last.
            shown = tried == ModelCalls.TRIES - 2 ? fragment.orElse(asked) : asked;
            work.model().record(new RunEvent.EditRefused(path, refusal + "."));
            // Only the part is asked for now, so what the last reply left out is no longer missing.
            refusal = shown.equals(asked) ? refusal : "";
        }
        return new Parsed.Unusable<>(refusal.isEmpty() ? "it left out code" : refusal);
    }

    /// The one declaration that a reply stands for, if it left all else out. Of several with its name, the most alike.
    private Optional<Excerpt> sentAlone(Excerpt shown, Redraft redrafted, List<String> sent) {
        String text = String.join("\n", sent);
        List<Declaration> declared = reader.syntax().outline(shown.path(), text).declarations().stream()
                .filter(declaration -> declaration.kind() != Declaration.Kind.IMPORT)
                .toList();
        if (declared.size() != 1
                || redrafted.losses().isEmpty()
                || redrafted.is().declarations().size()
                        >= redrafted.was().declarations().size()) {
            return Optional.empty();
        }
        Set<String> names = Identifiers.in(text).collect(toSet());
        return redrafted
                .was()
                .withMembers()
                .filter(old -> old.name().equals(declared.getFirst().name()) && old.kind() != Declaration.Kind.IMPORT)
                .filter(old -> old.lines().first() > shown.from() && old.lines().last() <= shown.to())
                .map(old -> shown.between(old.lines().first() - 1, old.lines().last()))
                .max(Comparator.comparingLong(old -> Identifiers.in(old.text())
                        .distinct()
                        .filter(names::contains)
                        .count()));
    }

    /// A code block cannot show whether its last line is ended, so that stays as it was.
    private static String ended(String text, String before) {
        return before.isEmpty() || before.endsWith("\n") || text.isEmpty()
                ? text
                : text.substring(0, text.length() - 1);
    }
}
