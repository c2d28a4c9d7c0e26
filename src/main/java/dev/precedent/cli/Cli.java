package dev.precedent.cli;

import static java.util.Objects.requireNonNull;

import dev.precedent.cli.terminal.OutputClosed;
import dev.precedent.cli.terminal.ShellContext;
import dev.precedent.engine.api.Precedent;
import dev.precedent.model.Cancelled;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/// Runs one command line, from its arguments to its exit status.
public final class Cli {
    private static final Logger LOG = LoggerFactory.getLogger(Cli.class);

    /// How long Ctrl-C waits for a run to be recorded as cancelled and for the services to stop.
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(60);

    private final Supplier<Precedent> precedent;
    private final WindowOpener window;
    private final Servers servers;
    private final ShellContext shell;

    /// `precedent` is asked only by a command that needs it, and what it gives is closed when that command ends.
    public Cli(Supplier<Precedent> precedent, WindowOpener window, Servers servers, ShellContext shell) {
        this.precedent = precedent;
        this.window = window;
        this.servers = servers;
        this.shell = shell;
    }

    /// Runs the command and returns its exit status. Interrupting the thread is Ctrl-C.
    public int execute(String... arguments) {
        var call = new Invocation(precedent, shell, List.of(arguments));
        try {
            return report(call, answer(call, arguments)).code();
        } finally {
            leave(call);
        }
    }

    /// Runs the command as this process's whole life.
    public void executeAndExit(String... arguments) {
        // A library's stray print must not reach a script that is reading JSON.
        System.setOut(System.err);
        var status = new CompletableFuture<Integer>();
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(command, status), "ctrl-c"));
        try {
            status.complete(execute(arguments));
        } finally {
            status.complete(ExitStatus.FAILED.code());
        }
        System.exit(status.join());
    }

    /// On a signal, lets the command wind down, and exits with its status in place of the signal's.
    private static void stop(Thread command, CompletableFuture<Integer> status) {
        if (status.isDone()) {
            return;
        }
        command.interrupt();
        int interrupted = ExitStatus.INTERRUPTED.code();
        int code = status.completeOnTimeout(interrupted, TIME_TO_STOP.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (code != interrupted) {
            Runtime.getRuntime().halt(code);
        }
    }

    private Answer answer(Invocation call, String... arguments) {
        try {
            CommandLine commands = CommandTree.tree(call, window, servers);
            String[] spelled = Usage.spellOutHelp(call.beforeDashes().size(), arguments);
            ParseResult parsed = commands.parseArgs(WordOrder.commandFirst(commands, spelled));
            return Usage.requested(call, parsed).orElseGet(() -> {
                new CommandLine.RunLast().execute(parsed);
                return parsed.asCommandLineList().getLast().getExecutionResult();
            });
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return explain(call, failure);
        }
    }

    private static ExitStatus report(Invocation call, Answer answer) {
        Answer reported = answer;
        try {
            call.show(answer);
        } catch (OutputClosed _) {
            return answer.status();
        } catch (RuntimeException failure) {
            reported = explain(call, failure);
        }
        call.terminal().note(reported.problem());
        return reported.status();
    }

    private static Answer explain(Invocation call, Throwable failure) {
        return switch (failure) {
            case CommandLine.ExecutionException wrapper
            when wrapper.getCause() != null -> explain(call, requireNonNull(wrapper.getCause()));
            case ParameterException mistake -> Answer.failure(PrecedentException.badInput(Usage.explain(mistake)));
            case OutputClosed _ -> Answer.NOTHING;
            case Cancelled _ -> Answer.failure(ExitStatus.INTERRUPTED, "cancelled", "Cancelled.");
            case PrecedentException known -> Answer.failure(known);
            default -> {
                LOG.error("A command failed unexpectedly", failure);
                yield Answer.failure(
                        ExitStatus.FAILED,
                        "internal",
                        "Precedent hit a fault of its own: %s. The details are in %s."
                                .formatted(Words.shorten(failure.toString(), 200), call.logs()));
            }
        };
    }

    /// Closes on a thread that no signal reaches. An editor sends one soon after it closes the input, and it must not
    /// cut short the recording of a run's end or the stopping of the services.
    private static void leave(Invocation call) {
        try {
            CompletableFuture.runAsync(call::close, Thread::startVirtualThread).join();
        } catch (CompletionException failure) {
            LOG.warn("Precedent did not close cleanly", failure.getCause());
        }
        Thread.interrupted();
    }
}
