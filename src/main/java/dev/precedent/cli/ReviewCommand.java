package dev.precedent.cli;

import dev.precedent.cli.page.ReviewPages;
import dev.precedent.engine.api.Reviews;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.ReviewShape;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.ReviewItem;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "review",
        description = {
            "Settle what only a person can: twins, contradictions, reverts, changed docs.",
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

    @Command(name = "accept", description = "Do what an item suggests.", footer = "  precedent review accept 91d0")
    Answer accept(@Parameters(paramLabel = "ID", description = ID) String id) {
        ReviewItem item = openItem(id);
        reviews().accept(item.reviewId());
        return Answer.of(ReviewShape.of(item), page -> ReviewPages.settled(page, item, true));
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
