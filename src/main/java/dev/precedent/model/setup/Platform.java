package dev.precedent.model.setup;

import java.util.List;
import java.util.Map;

/// An operating system, as far as Precedent must tell them apart.
public enum Platform {
    LINUX,
    MAC,
    WINDOWS;

    public static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /// The file name of the program that a user would call `command`.
    public String executable(String command) {
        return this == WINDOWS ? command + ".exe" : command;
    }

    /// What runs a line in the system's shell. With `/s`, cmd takes off the outer quotes and leaves the rest alone.
    public List<String> shell(String line, Map<String, String> env) {
        return this == WINDOWS
                ? List.of(env.getOrDefault("ComSpec", "cmd.exe"), "/d", "/s", "/c", '"' + line + '"')
                : List.of("/bin/sh", "-c", line);
    }
}
