package dev.precedent.formats.project;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.formats.TextFile;
import dev.precedent.model.Sha256;
import dev.precedent.model.project.Confinement;
import dev.precedent.model.project.ProjectConfig;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/// Which checks a person has allowed to run. It is kept under the home, where a repository cannot grant it to itself:
/// files for each checkout and exact list of checks, links and loosenings, named by their own hashes.
final class Trust {
    private final Path folder;
    private final Path checkout;
    private final Supplier<List<String>> marks;
    private final BooleanSupplier canConfine;

    /// @param marks what tells the clone from another at the same path; one is enough, since an amend changes some
    Trust(Path home, Path checkout, Supplier<List<String>> marks, BooleanSupplier canConfine) {
        this.folder = home.resolve("trust");
        this.checkout = checkout;
        this.marks = marks;
        this.canConfine = canConfine;
    }

    /// Consent to confined checks lapses when the machine can no longer confine them.
    boolean covers(ProjectConfig config) {
        return config.checks().isEmpty()
                || marks.get().stream()
                        .anyMatch(mark -> Files.exists(fileFor(grant(mark, config, true)))
                                || (Files.exists(fileFor(grant(mark, config, false))) && !isUnconfinable(config)));
    }

    void add(ProjectConfig config) throws IOException {
        for (String mark : marks.get()) {
            String grant = grant(mark, config, isUnconfinable(config));
            TextFile.replace(fileFor(grant), grant.getBytes(StandardCharsets.UTF_8));
        }
    }

    private boolean isUnconfinable(ProjectConfig config) {
        return config.confinement().on() && !canConfine.getAsBoolean();
    }

    private String grant(String mark, ProjectConfig config, boolean unconfinable) {
        ObjectNode grant =
                JsonNodeFactory.instance.objectNode().put("project", mark).put("checkout", checkout.toString());
        config.checks().forEach(grant.putArray("checks")::add);
        config.link().forEach(grant.putArray("link")::add);
        Confinement confinement = config.confinement();
        if (!confinement.equals(Confinement.STRICT)) {
            ObjectNode loosened =
                    grant.putObject("confine").put("on", confinement.on()).put("network", confinement.network());
            confinement.writable().forEach(loosened.putArray("writable")::add);
            confinement.variables().forEach(loosened.putArray("variables")::add);
        }
        if (unconfinable) {
            grant.put("unconfinable", true);
        }
        return grant.toString();
    }

    private Path fileFor(String grant) {
        return folder.resolve(Sha256.of(grant) + ".json");
    }
}
