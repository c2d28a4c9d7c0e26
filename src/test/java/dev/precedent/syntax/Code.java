package dev.precedent.syntax;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.model.code.Rewrite;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/// A code base written as one text, in which `== path` starts each file.
public record Code(Map<String, String> texts) implements CodeBase {
    private static final Pattern CHANGE = Pattern.compile("«([^→»]*)→([^»]*)»");

    static Code of(String all) {
        Map<String, String> texts = new TreeMap<>();
        for (String file : all.split("(?m)^== ", -1)) {
            if (!file.isEmpty()) {
                texts.put(file.substring(0, file.indexOf('\n')), file.substring(file.indexOf('\n') + 1));
            }
        }
        return new Code(texts);
    }

    /// With the left side of each `«old→new»`.
    static Code before(String all) {
        return of(CHANGE.matcher(all).replaceAll("$1"));
    }

    static Code after(String all) {
        return of(CHANGE.matcher(all).replaceAll("$2"));
    }

    Code with(Rewrite rewrite) {
        Map<String, String> changed = new TreeMap<>(texts);
        rewrite.moves().forEach((from, to) -> changed.put(to, changed.remove(from)));
        changed.putAll(rewrite.texts());
        return new Code(changed);
    }

    @Override
    public List<String> files() {
        return List.copyOf(texts.keySet());
    }

    @Override
    public Optional<String> text(String path) {
        return Optional.ofNullable(texts.get(path));
    }

    @Override
    public List<String> containing(String text) {
        return files().stream().filter(path -> texts.get(path).contains(text)).toList();
    }
}
