package dev.precedent.engine.shape;

import static java.util.Objects.requireNonNullElse;

/// The release, as `--version` and the servers give it.
public final class Version {
    public static final String CURRENT =
            requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

    private Version() {}
}
