package dev.precedent.faults;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import com.mongodb.reactivestreams.client.MongoClient;
import com.mongodb.reactivestreams.client.MongoClients;
import dev.precedent.model.Progress;
import dev.precedent.mongo.Database;
import dev.precedent.services.Ports;
import dev.precedent.services.install.Programs;
import dev.precedent.services.mongod.Mongod;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.bson.Document;
import reactor.core.publisher.Mono;

/// A team's own MongoDB, of real processes on loopback.
final class Cluster implements Servers {
    private final Path folder;
    private final Path programs;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> victims = new ArrayList<>();
    private String uri = "";

    private Cluster(Path folder) {
        this.folder = folder;
        programs = requireNonNull(new Programs(TestMongo.folders(folder), System.getenv())
                .require(Mongod.PROGRAM, Progress.SILENT)
                .getParent());
    }

    /// Three nodes, of which the primary is killed.
    ///
    /// @param election how long they miss a primary before they elect another
    static Cluster replicaSet(Path folder, Duration election) {
        return build(folder, cluster -> {
            cluster.victims.addAll(cluster.set("team", 3, election));
            cluster.uri = "mongodb://%s/?replicaSet=team".formatted(hosts(cluster.victims));
        });
    }

    /// Two shards of one node behind `mongos`, killed in turn. Events and uses are spread over both, so that the feed
    /// and the transactions are too.
    static Cluster sharded(Path folder) {
        Duration election = Duration.ofSeconds(1);
        return build(folder, cluster -> {
            List<Node> config = cluster.set("config", 1, election, "--configsvr");
            Node router = cluster.node("mongos", List.of("--configdb=config/" + hosts(config)));
            for (String shard : List.of("east", "west")) {
                List<Node> members = cluster.set(shard, 1, election, "--shardsvr");
                router.insist(new Document("addShard", shard + "/" + hosts(members)));
                cluster.victims.addAll(members);
            }
            for (String collection : List.of("events", "uses")) {
                router.insist(new Document("shardCollection", Database.NAME + "." + collection)
                        .append("key", new Document("_id", "hashed")));
            }
            cluster.uri = "mongodb://" + hosts(List.of(router));
        });
    }

    @Override
    public Map<String, String> env() {
        return Map.of("PRECEDENT_MONGO_URI", uri);
    }

    @Override
    public Runnable aim() {
        Collections.rotate(victims, 1);
        return primary(victims)::kill;
    }

    /// The other nodes of a set get to elect a primary first.
    @Override
    public void mend() {
        primary(victims.stream().filter(node -> node.process.isAlive()).toList());
        victims.stream().filter(node -> !node.process.isAlive()).forEach(Node::start);
        victims.forEach(node ->
                await().atMost(TestApp.PATIENCE).until(() -> node.is("isWritablePrimary") || node.is("secondary")));
    }

    @Override
    public void close() {
        for (Node node : nodes) {
            node.client.close();
            node.kill();
        }
    }

    private static Cluster build(Path folder, Consumer<Cluster> steps) {
        var cluster = new Cluster(folder);
        try {
            steps.accept(cluster);
            return cluster;
        } catch (RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    private List<Node> set(String name, int size, Duration election, String... role) {
        var members = new ArrayList<Node>();
        var listed = new ArrayList<Document>();
        for (int id = 0; id < size; id++) {
            var options = new ArrayList<>(
                    List.of("--replSet=" + name, "--dbpath=.", "--wiredTigerCacheSizeGB=0.25", "--oplogSize=256"));
            options.addAll(List.of(role));
            members.add(node("mongod", options));
            listed.add(new Document("_id", id).append("host", members.getLast().host));
        }
        var settings = new Document("electionTimeoutMillis", election.toMillis())
                .append("heartbeatIntervalMillis", election.toMillis() / 5);
        members.getFirst()
                .insist(new Document(
                        "replSetInitiate",
                        new Document("_id", name).append("members", listed).append("settings", settings)));
        primary(members);
        return members;
    }

    private Node node(String program, List<String> options) {
        try (var socket = new ServerSocket(0, 1, InetAddress.ofLiteral(Ports.LOOPBACK))) {
            int port = socket.getLocalPort();
            // A node that has not started listening yet leaves its port looking free.
            if (nodes.stream().anyMatch(other -> other.host.endsWith(":" + port))) {
                return node(program, options);
            }
            Path data = Files.createDirectories(folder.resolve(program + "-" + port));
            var command = new ProcessBuilder(
                            programs.resolve(program).toString(),
                            "--bind_ip=" + Ports.LOOPBACK,
                            "--port=" + port,
                            "--nounixsocket",
                            "--quiet",
                            "--setParameter=diagnosticDataCollectionEnabled=false")
                    .directory(data.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(
                            ProcessBuilder.Redirect.appendTo(data.resolve("log").toFile()));
            command.command().addAll(options);
            command.environment().put("GLIBC_TUNABLES", "glibc.pthread.rseq=1");
            socket.close();
            nodes.add(new Node(Ports.LOOPBACK + ":" + port, command));
            return nodes.getLast();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Node primary(List<Node> among) {
        return await().pollDelay(Duration.ZERO)
                .atMost(TestApp.PATIENCE)
                .until(
                        () -> among.stream()
                                .filter(node -> node.is("isWritablePrimary"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
    }

    private static String hosts(List<Node> members) {
        return members.stream().map(node -> node.host).collect(joining(","));
    }

    private static final class Node {
        private final String host;
        private final ProcessBuilder command;
        private final MongoClient client;
        private Process process;

        Node(String host, ProcessBuilder command) {
            this.host = host;
            this.command = command;
            start();
            client = MongoClients.create(
                    "mongodb://%s/?directConnection=true&serverSelectionTimeoutMS=2000".formatted(host));
        }

        void start() {
            try {
                process = command.start();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void kill() {
            process.destroyForcibly().onExit().join();
        }

        boolean is(String state) {
            return run(new Document("hello", 1))
                    .map(hello -> hello.getBoolean(state, false))
                    .onErrorReturn(false)
                    .blockOptional()
                    .orElseThrow();
        }

        /// Repeats the command until the nodes that it needs are up.
        void insist(Document order) {
            await().atMost(TestApp.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> run(order).blockOptional().isPresent());
        }

        private Mono<Document> run(Document order) {
            return Mono.from(client.getDatabase("admin").runCommand(order));
        }
    }
}
