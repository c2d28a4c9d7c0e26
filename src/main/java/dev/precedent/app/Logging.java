package dev.precedent.app;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.FileAppender;
import dev.precedent.model.PrecedentException;
import dev.precedent.services.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.logging.LogManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Keeps every library's log off the console, where it would corrupt JSON or MCP, and in one file of the home.
final class Logging {
    private static final long LARGEST_LOG = 5_000_000;

    private Logging() {}

    static void silence() {
        LogManager.getLogManager().reset();
        context().reset();
    }

    /// All of a home's processes append to one file, so it is set aside only as a process starts.
    static void writeTo(Folders folders) {
        Path folder = folders.logs();
        Path file = folders.log();
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw PrecedentException.badInput(
                    "Precedent cannot write to %s. Set PRECEDENT_HOME to a folder that you can write to."
                            .formatted(folder));
        }
        // On Windows this fails while another process has the file open, and a later start does it.
        if (file.toFile().length() > LARGEST_LOG) {
            File old = folder.resolve("precedent.old.log").toFile();
            var _ = old.delete();
            var _ = file.toFile().renameTo(old);
        }
        LoggerContext context = context();
        var encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setPattern("%d " + ProcessHandle.current().pid() + " %level %logger{0}: %message%n");
        encoder.start();
        var appender = new FileAppender<ILoggingEvent>();
        appender.setContext(context);
        appender.setFile(file.toString());
        appender.setEncoder(encoder);
        appender.start();
        var root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.addAppender(appender);
        // Below this, the database driver logs the user's name.
        root.setLevel(Level.WARN);
        context.getLogger("dev.precedent").setLevel(Level.INFO);
    }

    private static LoggerContext context() {
        return (LoggerContext) LoggerFactory.getILoggerFactory();
    }
}
