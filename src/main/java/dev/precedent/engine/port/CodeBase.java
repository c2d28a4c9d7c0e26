package dev.precedent.engine.port;

import java.util.List;
import java.util.Optional;

/// A repository's files at one moment, as far as agents may read them.
public interface CodeBase {
    /// In order.
    List<String> files();

    /// The text with `\n` line ends, or nothing if there is no such file or agents may not read it.
    Optional<String> text(String path);

    /// The text files that hold these very characters, in order. It is quick in a large repository.
    List<String> containing(String text);
}
