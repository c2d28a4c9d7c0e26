package dev.precedent.ui.review;

import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.ui.base.FxThread;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.decisions.DecisionSheet;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.Place;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.ProjectState;
import dev.precedent.ui.widget.Badge;
import dev.precedent.ui.widget.EmptyState;
import dev.precedent.ui.widget.Keys;
import dev.precedent.ui.widget.Panes;
import dev.precedent.ui.widget.Rows;
import dev.precedent.ui.widget.Splits;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// The queue beside the item in hand. Arrows move, and one key decides and advances.
public final class ReviewPage implements Page {
    private final WindowContext context;
    private final ReviewModel model;
    private final Rows<Entry> rows =
            Ui.named(new Rows<>(ReviewPage::draw, Entry::spoken), "review-queue", "Review queue");
    private boolean syncing;

    private record Entry(ReviewItem item, String about) {
        String spoken() {
            return ItemWording.of(item.kind()).look().word() + ": " + about;
        }
    }

    public ReviewPage(WindowContext context) {
        this.context = context;
        model = new ReviewModel(context);
    }

    @Override
    public String title() {
        return "Review";
    }

    @Override
    public Ikon icon() {
        return Feather.INBOX;
    }

    @Override
    public ObservableValue<Number> waiting() {
        return model.items().map(List::size);
    }

    @Override
    public Node view() {
        Keys keys = keys();
        Label place = Ui.named(Ui.label("", Ui.MUTED, Ui.SMALL), "review-place", "");
        place.accessibleTextProperty().bind(place.textProperty());
        VBox queue = Ui.styled(
                new VBox(
                        Ui.styled(
                                Ui.row(8, Ui.label("Queue", Ui.HEADING), Ui.spacer(), place, keys.button()),
                                "pane-bar"),
                        rows),
                "side");
        queue.setMinWidth(250);
        Runnable sync = () -> {
            syncQueue();
            place.setText(
                    Texts.outOf(model.position() + 1, model.items().getValue().size()));
        };
        Stream.of(model.items(), model.current(), context.state().decisions().revision())
                .forEach(source -> Ui.whileShown(rows, source).subscribe(_ -> sync.run()));
        rows.getSelectionModel().selectedItemProperty().subscribe((_, entry) -> {
            if (!syncing && entry != null) {
                model.current().set(Optional.of(entry.item()));
            }
        });
        model.current().subscribe((_, _) -> rows.scrollTo(Math.max(0, model.position() - 3)));

        VBox item = Ui.maybe(Ui.whileShown(rows, model.current()), each -> new ItemView(context, model, each));
        Region inHand = Panes.centred(Ui.named(item, "review-item", "The item in hand"), 1000);
        inHand.setMinWidth(600);
        Node working =
                Splits.of(context.preferences(), "review.panes", Orientation.HORIZONTAL, List.of(queue, inHand), 0.24);
        Node done = new EmptyState(
                Feather.CHECK_CIRCLE,
                "Nothing to review",
                "Proposed rules, golden candidates, twins, contradictions, failing golden decisions, suspected reverts, stale docs and guards on offer wait here for you.",
                Ui.button("Browse the decisions", () -> context.navigator().open(new Place.AllDecisions())));
        ObservableValue<Boolean> loaded = context.state().loaded();
        var page = new StackPane(
                Ui.when(model.items().map(open -> !open.isEmpty()), working),
                Ui.when(loaded.flatMap(is -> model.items().map(open -> is && open.isEmpty())), done),
                Ui.when(loaded.map(is -> !is), Ui.label("Loading…", Ui.MUTED)));
        keys.serve(page);
        return page;
    }

    @Override
    public void showing(boolean showing) {
        if (showing) {
            FxThread.run(rows::requestFocus);
            // The same scan runs in the background, and the window's banners say what keeps it from working.
            context.calls().run(() -> context.session().reviews().scan(), () -> {}, _ -> {});
        }
    }

    private void syncQueue() {
        syncing = true;
        rows.update(model.items().getValue().stream()
                .map(item -> new Entry(item, about(item)))
                .toList());
        rows.getSelectionModel().clearAndSelect(model.position());
        syncing = false;
    }

    private String about(ReviewItem item) {
        ProjectState state = context.state();
        return item.decisions().stream()
                .findFirst()
                .flatMap(state.decisions()::find)
                .map(decision -> decision.statement().chosen())
                .or(() -> Optional.ofNullable(item.runId())
                        .flatMap(state.runs()::find)
                        .map(run -> run.request().task()))
                .orElse(item.reason());
    }

    private static Region draw(Entry entry) {
        return Ui.column(
                4, Badge.plain(ItemWording.of(entry.item().kind()).look()), Ui.text(Words.shorten(entry.about(), 72)));
    }

    private void withDecision(Consumer<Decision> action) {
        model.current()
                .get()
                .flatMap(item -> item.decisions().stream().findFirst())
                .flatMap(context.state().decisions()::find)
                .ifPresent(action);
    }

    private void open() {
        withDecision(decision -> context.navigator().open(decision.decisionId()));
        model.current()
                .get()
                .filter(item -> item.decisions().isEmpty())
                .map(ReviewItem::runId)
                .ifPresent(context.navigator()::open);
    }

    /// A pair has no yes: which one wins must be said.
    private void yes() {
        if (model.current().get().filter(ReviewItem::isPair).isPresent()) {
            context.toasts().tell("Press 1 to keep the older, or 2 to keep the newer.");
        } else {
            model.accept();
        }
    }

    private Keys keys() {
        return new Keys(context.dialogs(), "Keys for the review queue")
                .on(KeyCode.DOWN, "Next item", () -> model.move(1))
                .on(KeyCode.RIGHT, "Next item", () -> model.move(1))
                .on("J", "Next item", () -> model.move(1))
                .on(KeyCode.UP, "Previous item", () -> model.move(-1))
                .on(KeyCode.LEFT, "Previous item", () -> model.move(-1))
                .on("K", "Previous item", () -> model.move(-1))
                .on("Y", "Yes: do what it suggests", this::yes)
                .on("A", "Accept all the instructions of this file", model::acceptAllFromTheSameFile)
                .on("N", "No: leave it, and do not ask again", model::dismiss)
                .on("1", "Of a pair, keep the older", () -> model.keep(0))
                .on("2", "Of a pair, keep the newer", () -> model.keep(1))
                .on("E", "Edit the decision", () -> withDecision(decision -> DecisionSheet.edit(context, decision)))
                .on("O", "Open the decision or the run", this::open)
                .on("U", "Undo; again to go further back", model::undo);
    }
}
