package dev.precedent.services.mongod;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.setup.Platform;
import dev.precedent.services.Ports;
import dev.precedent.services.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/// How the private `mongod` is started.
record MongodProgram(MongodHome home, Supplier<Path> executable, Mongod.Bootstrap bootstrap) implements Program {
    @Override
    public String name() {
        return Mongod.PROGRAM.title();
    }

    @Override
    public ProcessBuilder command(int port) {
        var arguments = new ArrayList<>(List.of(
                executable.get().toString(),
                "--dbpath=" + home.data().toAbsolutePath(),
                "--bind_ip=" + Ports.LOOPBACK,
                "--port=" + port,
                "--replSet=" + MongodHome.REPLICA_SET,
                "--keyFile=" + home.keyFile().toAbsolutePath(),
                "--wiredTigerCacheSizeGB=0.25",
                "--oplogSize=256",
                "--quiet",
                // Otherwise any local user could make the first account.
                "--setParameter=enableLocalhostAuthBypass=false",
                "--setParameter=diagnosticDataCollectionEnabled=false",
                // A process that is killed in a transaction holds its documents until this has passed.
                "--setParameter=transactionLifetimeLimitSeconds=15",
                // There is no other member to hand over to.
                "--setParameter=shutdownTimeoutMillisForSignaledShutdown=0"));
        if (Platform.current() != Platform.WINDOWS) {
            arguments.add("--nounixsocket");
        }
        home.prepare(port);
        // It outlives the command that started it, and must not hold that command's folder.
        var command = new ProcessBuilder(arguments).directory(home.data().toFile());
        // MongoDB 8's per-CPU allocator caches crash on Linux 6.19 and later. With glibc holding rseq they stay off.
        command.environment().put("GLIBC_TUNABLES", "glibc.pthread.rseq=1");
        return command;
    }

    @Override
    public boolean ready(int port) {
        return Ports.answers(port) && bootstrap.advance(home.key(), home.uri(port));
    }

    @Override
    public PrecedentException failure(String logTail) {
        return PrecedentException.unavailable(
                "MongoDB could not start. %s Its log is %s.".formatted(MongodLog.explain(logTail, home), home.log()));
    }
}
