package dev.precedent.ui.base;

import dev.precedent.model.Progress;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/// Long work that a person watches, cancels and tries again.
public final class Operation {
    /// Where the work stands.
    public sealed interface State {
        record Idle() implements State {}

        /// A step under way, as [Progress] reported it.
        record Running(String step, long done, long total) implements State {}

        record Stopped(String reason, boolean cancelled) implements State {}
    }

    private final Calls calls;
    private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new State.Idle());
    private final BooleanBinding running =
            Bindings.createBooleanBinding(() -> state.get() instanceof State.Running, state);
    private Calls.Call call = Calls.Call.NONE;
    private Runnable again = () -> {};
    private int generation;

    public Operation(Calls calls) {
        this.calls = calls;
    }

    public ObservableValue<State> state() {
        return state.getReadOnlyProperty();
    }

    public BooleanBinding running() {
        return running;
    }

    /// Starts the work, in place of any that is under way.
    public <T> void start(String firstStep, Function<Progress, T> work, Consumer<T> then) {
        call.cancel();
        int mine = ++generation;
        again = () -> start(firstStep, work, then);
        state.set(new State.Running(firstStep, 0, 0));
        Consumer<State> reports = FxThread.batching(batch -> {
            if (mine == generation && running.get()) {
                state.set(batch.getLast());
            }
        });
        call = calls.call(
                () -> work.apply((step, done, total) -> reports.accept(new State.Running(step, done, total))),
                result -> {
                    state.set(new State.Idle());
                    then.accept(result);
                },
                reason -> state.set(new State.Stopped(reason, false)));
    }

    public void cancel() {
        if (running.get()) {
            call.cancel();
            state.set(new State.Stopped("Cancelled.", true));
        }
    }

    public void retry() {
        again.run();
    }
}
