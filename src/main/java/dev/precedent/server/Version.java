package dev.precedent.server;

import static java.util.Objects.requireNonNullElse;

/// The release that clients are told they are talking to.
public final class Version {
    public static final String CURRENT =
            requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");

    private Version() {}
}
