package dev.precedent.services;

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
}
