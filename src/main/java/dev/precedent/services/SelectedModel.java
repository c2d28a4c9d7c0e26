package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/// The name of the model that a person chose, kept in the data folder.
public final class SelectedModel {
    private final Path file;

    public SelectedModel(Folders folders) {
        this.file = folders.home().resolve("selected-model");
    }

    public Optional<String> read() {
        try {
            return Optional.of(Files.readString(file).strip());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    public void write(String name) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, name + "\n");
        } catch (IOException e) {
            throw PrecedentException.unavailable(
                    "Cannot save the choice of model in %s. Check that PRECEDENT_HOME can be written to."
                            .formatted(file),
                    e);
        }
    }
}
