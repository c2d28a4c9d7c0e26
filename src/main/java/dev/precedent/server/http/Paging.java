package dev.precedent.server.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.precedent.server.AtLeast;
import dev.precedent.server.FieldDescription;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/// A page of a list, newest first. While there is more, the `Link` header leads to it.
record Paging(
        @FieldDescription("How many entries to skip.") @AtLeast(0) @Nullable
        Integer offset,

        @FieldDescription("The most entries, up to " + Paging.MOST + ". Default: " + Paging.USUAL + ".")
        @AtLeast(1)
        @Nullable
        Integer limit) {
    static final int USUAL = 100;
    static final int MOST = 1_000;

    int first() {
        return requireNonNullElse(offset, 0);
    }

    int size() {
        return Math.min(requireNonNullElse(limit, USUAL), MOST);
    }

    /// Reads one entry too many from a source that takes an offset and a limit, to learn whether there is more.
    <T> List<T> read(Context request, BiFunction<Integer, Integer, List<T>> source) {
        List<T> entries = source.apply(first(), size() + 1);
        link(request, (long) first() + entries.size());
        return entries.stream().limit(size()).toList();
    }

    /// Links to the next page, if this one does not reach the `known` number of entries.
    void link(Context request, long known) {
        long next = (long) first() + size();
        if (next < known) {
            var query = new TreeMap<>(request.queryParamMap());
            query.put("offset", List.of(Long.toString(next)));
            request.header(
                    "Link",
                    query.entrySet().stream()
                            .map(field -> field.getKey() + "="
                                    + URLEncoder.encode(field.getValue().getLast(), StandardCharsets.UTF_8))
                            .collect(joining("&", "<" + request.path() + "?", ">; rel=\"next\"")));
        }
    }
}
