package dev.precedent.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.precedent.cli.page.ReviewPages;
import dev.precedent.cli.terminal.Hint;
import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.ReviewShape;
import dev.precedent.model.DecisionId;
import dev.precedent.model.Id;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ReviewId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.ReviewItem;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = {
            "Settle what only a person can: proposed rules, twins, contradictions, reverts, changed docs.",
            "With no command, lists the queue."
        },
        footer = {"  precedent review", "  precedent review accept 91d0"})
record ReviewCommand(Invocation invocation) implements Callable<Answer> {
    private static final String ID = "An item's id, or a unique prefix of one.";

    @Override
    public Answer call() {
        return list();
    }

    @Command(
            name = "list",
            description = "Look for reverts and changed docs, and list the queue.",
            footer = "  precedent review list --json")
    Answer list() {
        Session session = invocation.session();
        session.reviews().scan();
        List<ReviewItem> items = session.reviews().open();
        return Answer.of(
                items.stream().map(ReviewShape::of).toList(),
                page -> ReviewPages.queue(page, items, session.decisions()::get));
    }

    @Command(
            name = "accept",
            description = "Do what items suggest.",
            footer = {"  precedent review accept 91d0", "  precedent review accept --from AGENTS.md"})
    Answer accept(
            @Parameters(paramLabel = "ID", description = ID) @Nullable List<String> ids,
            @Option(
                            names = "--from",
                            paramLabel = "PATH",
                            description = "Every instruction on offer from this file, or from this folder.")
                    @Nullable
                    String from) {
        if ((ids == null) == (from == null)) {
            throw PrecedentException.badInput("Give either the ids of items, or --from with an imported file.");
        }
        List<ReviewItem> items = ids == null
                ? offeredFrom(requireNonNull(from))
                : ids.stream().map(this::openItem).distinct().toList();
        reviews().accept(items.stream().map(ReviewItem::reviewId).toList());
        if (ids != null && ids.size() == 1) {
            return Answer.of(
                    ReviewShape.of(items.getFirst()), page -> ReviewPages.settled(page, items.getFirst(), true));
        }
        return Answer.of(
                items.stream().map(ReviewShape::of).toList(),
                page -> page.line("Accepted " + Words.count(items.size(), "item") + ".")
                        .next(new Hint("rules PATH", "see the rules for a file")));
    }

    @Command(
            name = "dismiss",
            description = "Leave things as they are, and do not ask again.",
            footer = "  precedent review dismiss 91d0")
    Answer dismiss(@Parameters(paramLabel = "ID", description = ID) String id) {
        ReviewItem item = openItem(id);
        reviews().dismiss(item.reviewId());
        return Answer.of(ReviewShape.of(item), page -> ReviewPages.settled(page, item, false));
    }

    @Command(
            name = "reopen",
            description = "Undo accepting or dismissing an item.",
            footer = "  precedent review reopen 91d0")
    Answer reopen(@Parameters(paramLabel = "ID", description = ID) String id) {
        reviews().reopen(reviews().resolve(id));
        ReviewItem item = openItem(id);
        return Answer.of(
                ReviewShape.of(item),
                page -> ReviewPages.queue(
                        page, List.of(item), invocation.session().decisions()::get));
    }

    private Reviews reviews() {
        return invocation.session().reviews();
    }

    private List<ReviewItem> offeredFrom(String typed) {
        Path root = invocation.settings().project().root();
        Path place = resolved(root, invocation.inProject(typed));
        Set<DecisionId> instructions = invocation
                .session()
                .decisions()
                .list(new Decisions.Filter(null, DecisionStatus.PROPOSED, null), 0, Integer.MAX_VALUE)
                .stream()
                .filter(decision -> decision.origin().source().isInstruction())
                .filter(decision -> resolved(
                                root, String.valueOf(decision.origin().source().ref()))
                        .startsWith(place))
                .map(Decision::decisionId)
                .collect(toSet());
        List<ReviewItem> items = reviews().open().stream()
                .filter(item -> item.kind() == ReviewItem.Kind.PROPOSAL && instructions.containsAll(item.decisions()))
                .toList();
        if (items.isEmpty()) {
            throw PrecedentException.notFound("No instruction of %s is on offer. `precedent import` offers them."
                    .formatted(Words.shorten(typed, 120)));
        }
        return items;
    }

    /// Through links, since a `CLAUDE.md` is often one to `AGENTS.md`.
    private static Path resolved(Path root, String path) {
        try {
            return root.resolve(path).toRealPath();
        } catch (IOException | InvalidPathException _) {
            return Path.of("no such file " + Id.derivedValue(path));
        }
    }

    private ReviewItem openItem(String reference) {
        ReviewId id = reviews().resolve(reference);
        return reviews().open().stream()
                .filter(item -> item.reviewId().equals(id))
                .findFirst()
                .orElseThrow(() -> PrecedentException.conflict(
                        "Item %s is settled already. `precedent review` lists the open ones."
                                .formatted(id.abbreviated())));
    }
}
