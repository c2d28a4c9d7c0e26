package dev.precedent.engine.setup;

import dev.precedent.model.setup.Bytes;
import java.util.Locale;

/// A model on the server.
///
/// @param name with its tag, as the server lists it
/// @param parameters how many it has, or 0 if the server does not say
/// @param remote whether the server only passes its prompts on to another machine
public record InstalledModel(String name, long bytes, long parameters, boolean remote) {
    boolean isCalled(String wanted) {
        return name.equalsIgnoreCase(wanted) || name.equalsIgnoreCase(wanted + ":latest");
    }

    boolean isCloud() {
        return remote || isCloudName(name);
    }

    static boolean isCloudName(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*:(.*-)?cloud");
    }

    String describe() {
        return name + " (" + Bytes.describe(bytes) + ")";
    }
}
