package dev.precedent.ui.review;

import dev.precedent.engine.api.Decisions;
import dev.precedent.engine.api.Reviews;
import dev.precedent.model.DecisionId;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.ReviewId;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Source;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.state.Curating;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/// The open items, the one in hand, and the answers that can still be undone.
///
/// An answered item leaves the queue at once, so that nobody waits for the database, and comes back if the write fails.
final class ReviewModel {
    private final WindowContext context;
    private final Reviews reviews;
    private final Curating curating;
    private final ObjectProperty<List<ReviewItem>> items = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<ReviewItem>> current = new SimpleObjectProperty<>(Optional.empty());
    private final Set<ReviewId> answering = new HashSet<>();
    private final Deque<Answer> answers = new ArrayDeque<>();
    private final Queue<Runnable> writes = new ArrayDeque<>();
    private Optional<ReviewId> returning = Optional.empty();

    private record Answer(List<ReviewId> items, String done, List<Curating.Changed> changes) {}

    ReviewModel(WindowContext context) {
        this.context = context;
        reviews = context.session().reviews();
        curating = context.curating();
        context.state().reviews().observe(_ -> {
            answering.removeIf(id -> context.state()
                    .reviews()
                    .find(id)
                    .map(ReviewItem::dismissed)
                    .orElse(true));
            update();
        });
    }

    /// Oldest first, after any rewrite that was repeated.
    ObservableValue<List<ReviewItem>> items() {
        return items;
    }

    ObjectProperty<Optional<ReviewItem>> current() {
        return current;
    }

    /// The place of the item in hand, from 0, or -1 when there is none.
    int position() {
        return current.get().map(items.get()::indexOf).orElse(-1);
    }

    void move(int by) {
        select(position() + by);
    }

    void accept() {
        current.get()
                .ifPresent(item -> answer(item, ItemWording.of(item.kind()).accepted(), () -> {
                    reviews.accept(item.reviewId());
                    return List.of();
                }));
    }

    /// The open instructions of the same file as the item in hand, in the order of the queue.
    List<ReviewItem> fromTheSameFile() {
        Optional<String> file = current.get().flatMap(this::fileOf);
        return file.isEmpty()
                ? List.of()
                : items.get().stream().filter(item -> fileOf(item).equals(file)).toList();
    }

    void acceptAllFromTheSameFile() {
        List<ReviewId> ids =
                fromTheSameFile().stream().map(ReviewItem::reviewId).toList();
        if (!ids.isEmpty()) {
            answer(ids, "Accepted " + Words.count(ids.size(), "rule"), () -> {
                reviews.accept(ids);
                return List.of();
            });
        }
    }

    private Optional<String> fileOf(ReviewItem item) {
        return Optional.of(item)
                .filter(each -> each.kind() == ReviewItem.Kind.PROPOSAL)
                .flatMap(each ->
                        context.state().decisions().find(each.decisions().getFirst()))
                .map(decision -> decision.origin().source())
                .filter(Source::isInstruction)
                .map(Source::ref);
    }

    void dismiss() {
        current.get()
                .ifPresent(item -> answer(item, item.isPair() ? "Kept both" : "Left as it was", () -> {
                    reviews.dismiss(item.reviewId());
                    return List.of();
                }));
    }

    /// Lets the older (0) or the newer (1) of a pair win.
    void keep(int side) {
        current.get().filter(ReviewItem::isPair).ifPresent(item -> {
            boolean twins = item.kind() == ReviewItem.Kind.TWINS;
            if (side == (twins ? 0 : 1)) {
                accept();
            } else {
                answer(
                        item,
                        twins ? "Merged into the newer" : "The older supersedes the newer",
                        () -> overrule(item, side));
            }
        });
    }

    /// Takes back the latest answer, once it is written. Doing so again goes further back.
    void undo() {
        inTurn(() -> undoNow(Optional.ofNullable(answers.peek())));
    }

    /// The item is settled first: the change would otherwise withdraw it, and leave nothing to reopen.
    private List<Curating.Changed> overrule(ReviewItem item, int side) {
        Decisions decisions = context.session().decisions();
        DecisionId winner = item.decisions().get(side);
        DecisionId loser = item.decisions().get(1 - side);
        reviews.dismiss(item.reviewId());
        try {
            return curating.track(
                    item.decisions(),
                    item.kind() == ReviewItem.Kind.TWINS
                            ? () -> decisions.merge(loser, winner)
                            : () -> decisions.supersede(loser, winner));
        } catch (PrecedentException e) {
            reviews.reopen(item.reviewId());
            throw e;
        }
    }

    private void answer(ReviewItem item, String done, Supplier<List<Curating.Changed>> work) {
        answer(List.of(item.reviewId()), done, work);
    }

    private void answer(List<ReviewId> ids, String done, Supplier<List<Curating.Changed>> work) {
        answering.addAll(ids);
        returning = Optional.empty();
        update();
        inTurn(() -> write(
                work,
                changes -> {
                    var answer = new Answer(ids, done, changes);
                    answers.push(answer);
                    context.toasts().undoable(done, () -> inTurn(() -> undoNow(Optional.of(answer))));
                },
                () -> bringBack(ids)));
    }

    private void undoNow(Optional<Answer> which) {
        if (which.isEmpty() || !answers.remove(which.get())) {
            context.toasts().tell("There is no answer to undo.");
            nextTurn();
            return;
        }
        Answer answer = which.get();
        context.toasts().shown().removeIf(toast -> toast.text().equals(answer.done()));
        write(
                () -> {
                    curating.revert(answer.changes());
                    answer.items().forEach(reviews::reopen);
                    return answer.items();
                },
                this::bringBack,
                () -> {});
    }

    private void bringBack(List<ReviewId> ids) {
        ids.forEach(answering::remove);
        returning = Optional.of(ids.getFirst());
        update();
    }

    private <T> void write(Supplier<T> work, Consumer<T> then, Runnable failed) {
        context.calls()
                .call(
                        work,
                        result -> {
                            then.accept(result);
                            nextTurn();
                        },
                        reason -> {
                            context.toasts().failed(reason);
                            failed.run();
                            nextTurn();
                        });
    }

    /// Writes go one at a time, in the order of the keys, because one answer can settle the next item too.
    private void inTurn(Runnable write) {
        writes.add(write);
        if (writes.size() == 1) {
            write.run();
        }
    }

    private void nextTurn() {
        writes.remove();
        Optional.ofNullable(writes.peek()).ifPresent(Runnable::run);
    }

    private void update() {
        int before = position();
        List<ReviewItem> open = context.state().reviews().copy().stream()
                .filter(item -> !item.dismissed() && !answering.contains(item.reviewId()))
                .sorted(ReviewItem.REPEATS_FIRST)
                .toList();
        List<ReviewId> ids = open.stream().map(ReviewItem::reviewId).toList();
        Optional<ReviewId> returned = returning.filter(ids::contains);
        int place = returned.or(() -> current.get().map(ReviewItem::reviewId))
                .map(ids::indexOf)
                .filter(found -> found >= 0)
                .orElse(before);
        returning = returned.isPresent() ? Optional.empty() : returning;
        items.set(open);
        select(place);
    }

    private void select(int place) {
        List<ReviewItem> open = items.get();
        current.set(open.isEmpty() ? Optional.empty() : Optional.of(open.get(Math.clamp(place, 0, open.size() - 1))));
    }
}
