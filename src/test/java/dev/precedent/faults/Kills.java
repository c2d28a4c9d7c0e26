package dev.precedent.faults;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.live.Change;
import dev.precedent.testing.ScriptedOllama;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/// Kills Precedent or MongoDB in the middle of work, again and again, and fails unless nothing was lost or doubled.
///
/// The seed fixes the work, the order of the kills and their delays. Where each lands still varies with the machine.
public final class Kills implements AutoCloseable {
    /// What the developers are doing.
    enum During {
        RUN,
        IMPORT,
        VERDICT,
        APPLY,
        TURN
    }

    /// Who is killed.
    enum Victim {
        APP,
        MONGOD
    }

    /// One kill.
    record Blow(Victim victim, During during) {}

    static final String COMPARED = "Rows and events equal in the window and the database";

    private static final int MOST_TRIES = 12;

    private final ScriptedOllama ollama = new ScriptedOllama().answer(Running.model());
    private final Tally tally = new Tally();
    private final Random random;
    private final Servers servers;
    private final List<Developer> developers;
    private final Watcher window;
    private final Map<Developer, Map<During, Work>> work = new HashMap<>();
    private final Map<During, Duration> usual = new ConcurrentHashMap<>();

    private Kills(Path scratch, Servers servers, List<String> names, long seed) {
        this.servers = servers;
        random = new Random(seed);
        TestRepo origin = TestApp.shop(scratch.resolve("origin"));
        var services = new HashMap<>(servers.env());
        services.put("OLLAMA_HOST", ollama.host());
        developers = names.stream()
                .map(name -> Developer.in(scratch, name, origin, services))
                .toList();
        window = new Watcher(developers.getFirst());
        for (Developer developer : developers) {
            var running = new Running(developer, window, tally);
            work.put(
                    developer,
                    new EnumMap<>(Map.of(
                            During.RUN,
                            running,
                            During.TURN,
                            new Turning(developer, window),
                            During.IMPORT,
                            new Importing(developer, window, new Random(random.nextLong())),
                            During.VERDICT,
                            new Judging(developer, window, new Random(random.nextLong()), running.verified()),
                            During.APPLY,
                            new Applying(developer, window, tally, running.verified()))));
        }
    }

    /// One developer on a private server.
    public static Kills alone(Path scratch, long seed) {
        return new Kills(scratch, new Servers.Private(Developer.homeOf(scratch, "Ada")), List.of("Ada"), seed);
    }

    /// Two developers on three nodes.
    public static Kills onReplicaSet(Path scratch, Duration election, long seed) {
        return asTeam(scratch, Cluster.replicaSet(scratch, election), seed);
    }

    /// Two developers on two shards.
    public static Kills onShards(Path scratch, long seed) {
        return asTeam(scratch, Cluster.sharded(scratch), seed);
    }

    private static Kills asTeam(Path scratch, Cluster cluster, long seed) {
        try {
            return new Kills(scratch, cluster, List.of("Ada", "Bo"), seed);
        } catch (RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    /// Deals so many kills, spread evenly over the victims and the kinds of work.
    public Tally deal(int count) throws InterruptedException {
        var blows = new ArrayList<Blow>();
        for (int dealt = 0; dealt < count; dealt++) {
            blows.add(new Blow(Victim.values()[dealt % 2], During.values()[dealt / 2 % During.values().length]));
        }
        Collections.shuffle(blows, random);
        return deal(blows);
    }

    Tally deal(List<Blow> blows) throws InterruptedException {
        for (int dealt = 0; dealt < blows.size(); dealt++) {
            System.err.printf(
                    "%tT kill %d of %d: %s%n", System.currentTimeMillis(), dealt + 1, blows.size(), blows.get(dealt));
            strike(blows.get(dealt));
        }
        audit();
        return tally;
    }

    /// Repeats a kill until one has landed where it is counted, since any single one may miss.
    void strikeUntil(Blow blow, String counted) throws InterruptedException {
        for (int tries = 0; tally.of(counted) == 0; tries++) {
            assertThat(tries).as("Kills with no %s", counted).isLessThan(MOST_TRIES);
            strike(blow);
        }
    }

    @Override
    public void close() {
        try (servers;
                ollama;
                window) {
            developers.forEach(developer -> developer.app().close());
        }
    }

    private void strike(Blow blow) throws InterruptedException {
        developers.parallelStream().forEach(developer -> developer.app().ready());
        Developer target = developers.get(random.nextInt(developers.size()));
        Work aimedAt = work(target, blow.during());
        // The flag stops the work, so nothing slow may come between it and the kill.
        Runnable kill = blow.victim() == Victim.APP ? target.app()::kill : servers.aim();
        var struck = new AtomicBoolean();
        List<CompletableFuture<Void>> working = developers.stream()
                .map(developer -> CompletableFuture.runAsync(
                        () -> workUntil(struck, developer, blow.during()), Thread::startVirtualThread))
                .toList();
        try {
            aimedAt.awaitMoment(
                    new Random(random.nextLong()), usual.getOrDefault(blow.during(), Duration.ofSeconds(1)));
            while (!target.app().isBusy() && working.stream().noneMatch(CompletableFuture::isDone)) {
                Thread.sleep(1);
            }
        } catch (AssertionError | RuntimeException missed) {
            // If the work failed, that is why the moment never came.
            struck.set(true);
            working.forEach(CompletableFuture::join);
            throw missed;
        }
        struck.set(true);
        kill.run();
        if (blow.victim() == Victim.APP) {
            aimedAt.killed();
        }
        tally.add("Kills of %s, in %s".formatted(Words.of(blow.victim()), Words.of(blow.during())));
        servers.mend();
        window.awaitDatabase();
        working.forEach(CompletableFuture::join);
        Change.Snapshot stored = window.snapshot();
        work.values().forEach(kinds -> kinds.values().forEach(kind -> kind.assertKept(stored)));
        for (Developer developer : developers) {
            developer.app().ready();
            work(developer, blow.during()).recover();
        }
    }

    private void workUntil(AtomicBoolean struck, Developer developer, During during) {
        try {
            while (!struck.get()) {
                long start = System.nanoTime();
                work(developer, during).step();
                if (!struck.get()) {
                    usual.put(during, Duration.ofNanos(System.nanoTime() - start));
                }
            }
        } catch (Unanswered | PrecedentException e) {
            if (!struck.get()) {
                throw e;
            }
            if (!e.getMessage().equals("killed")) {
                System.err.println("  refused: " + e.getMessage());
                tally.add("Requests refused while MongoDB was away");
            }
        }
    }

    private void audit() {
        for (Developer developer : developers) {
            tally.add("Acknowledged runs", work(developer, During.RUN).audit());
            tally.add(
                    "Acknowledged imported rows", work(developer, During.IMPORT).audit());
            tally.add(
                    "Acknowledged decisions and verdicts",
                    work(developer, During.VERDICT).audit());
            tally.add("Acknowledged Applies", work(developer, During.APPLY).audit());
            tally.add(
                    "Acknowledged turns of an editor",
                    work(developer, During.TURN).audit());
            Path worktrees = developer.home().resolve("worktrees");
            await().atMost(TestApp.PATIENCE)
                    .untilAsserted(() -> assertThat(worktrees.toFile().list())
                            .as("Stale worktrees")
                            .isNullOrEmpty());
        }
        tally.add(COMPARED, window.assertEqualToDatabase());
        window.assertEvidenceFollowsFromVerdicts();
    }

    private Work work(Developer developer, During during) {
        return requireNonNull(requireNonNull(work.get(developer)).get(during));
    }
}
