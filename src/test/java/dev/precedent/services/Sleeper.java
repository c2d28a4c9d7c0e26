package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/// A program that notes each of its starts in a file and then does nothing. Its `main` is a member in another process,
/// which prints the program's pid and stays until its input closes.
record Sleeper(Path folder) implements Program {
    public static void main(String[] arguments) throws IOException {
        try (SharedProcess shared = new Sleeper(Path.of(arguments[0])).join()) {
            System.out.println(shared.process().orElseThrow().pid());
            System.in.readAllBytes();
        }
    }

    SharedProcess join() {
        return SharedProcess.join(folder, log(), this);
    }

    Path log() {
        return folder.resolve("sleeper.log");
    }

    /// The port of each start.
    List<String> starts() {
        try {
            return Files.readAllLines(folder.resolve("starts"));
        } catch (IOException _) {
            return List.of();
        }
    }

    @Override
    public String name() {
        return "Sleeper";
    }

    @Override
    public ProcessBuilder command(int port) {
        String script = "if [ -e broken ]; then cat broken; exit 1; fi; echo $0 >> starts; echo up; exec sleep 600";
        return new ProcessBuilder("sh", "-c", script, Integer.toString(port)).directory(folder.toFile());
    }

    @Override
    public boolean ready(int port) {
        return new ProgramLog(log()).tail().endsWith("up\n") && !Files.exists(folder.resolve("slow"));
    }

    @Override
    public PrecedentException failure(String logTail) {
        return PrecedentException.unavailable("It said " + logTail);
    }
}
