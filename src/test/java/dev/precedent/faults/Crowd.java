package dev.precedent.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/// Eight Precedent processes start at once on a home that does not exist yet, and all write.
public final class Crowd {
    private static final int SIZE = 8;

    private Crowd() {}

    /// Does so this many times, and fails unless they shared one server, kept every write once, and stopped the server.
    public static Tally gather(Path scratch, int rounds) {
        var tally = new Tally();
        TestRepo origin = TestApp.shop(scratch.resolve("origin"));
        for (int round = 1; round <= rounds; round++) {
            Developer developer = Developer.in(scratch, "Ada" + round, origin, Map.of());
            List<AppProcess> apps = Stream.generate(
                            () -> new AppProcess(developer.repo().root(), developer.env(), List.of()))
                    .limit(SIZE)
                    .toList();
            List<ProcessHandle> servers;
            try {
                servers = atOnce(apps, AppProcess::ready).stream()
                        .flatMap(Process::children)
                        .toList();
                assertThat(servers).as("The servers that were started").hasSize(1);
                assertThat(Set.copyOf(atOnce(apps, app -> app.order("decide", "Which font?", "Inter"))))
                        .as("The ids of one decision that all recorded")
                        .hasSize(1);
                atOnce(apps, app -> app.order("decide", "Which port?", apps.indexOf(app)));
                assertThat(atOnce(apps, app -> app.order("count"))).containsOnly(Integer.toString(SIZE + 1));
            } finally {
                atOnce(apps, app -> {
                    app.close();
                    return app;
                });
            }
            assertThat(servers)
                    .as("The server, after all have left")
                    .noneMatch(server -> server.info().command().isPresent());
            tally.add("Processes that started with seven others", SIZE);
            tally.add("Servers started and stopped", servers.size());
        }
        return tally;
    }

    private static <T> List<T> atOnce(List<AppProcess> apps, Function<AppProcess, T> action) {
        return apps.stream().gather(Gatherers.mapConcurrent(SIZE, action)).toList();
    }
}
