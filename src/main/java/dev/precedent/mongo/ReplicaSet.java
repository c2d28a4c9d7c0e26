package dev.precedent.mongo;

import static java.util.Objects.requireNonNull;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoCredential;
import com.mongodb.ServerAddress;
import com.mongodb.reactivestreams.client.MongoClient;
import com.mongodb.reactivestreams.client.MongoClients;
import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.PrecedentException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.bson.Document;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Makes a freshly started private `mongod` the primary of its one-node set, with a user.
///
/// It signs in with the key file, as a member of the set would. So the server never has to accept a stranger, not even
/// for its first user, and a lost password locks nobody out of their data.
public final class ReplicaSet {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaSet.class);
    private static final int NOT_YET_INITIALIZED = 94;
    private static final Set<Integer> USER_OR_ROLE_NOT_FOUND = Set.of(11, 31);
    private static final String ROLE = "owner";
    private static final int ELECTION_POLLS = 100;
    private static final Duration ELECTION_POLL = Duration.ofMillis(25);

    private final MongoDatabase admin;
    private final ConnectionString wanted;

    private ReplicaSet(MongoDatabase admin, ConnectionString wanted) {
        this.admin = admin;
        this.wanted = wanted;
    }

    /// Takes whichever steps remain to make `uri` work, and returns whether it now does.
    public static boolean advance(String key, String uri) {
        var wanted = new ConnectionString(uri);
        MongoClientSettings settings = MongoClientSettings.builder()
                .applyToClusterSettings(cluster -> cluster.hosts(
                                List.of(new ServerAddress(wanted.getHosts().getFirst())))
                        .serverSelectionTimeout(2, TimeUnit.SECONDS))
                .applyToSocketSettings(socket -> socket.readTimeout(30, TimeUnit.SECONDS))
                .credential(MongoCredential.createScramSha256Credential("__system", "local", key.toCharArray()))
                .build();
        try (MongoClient client = MongoClients.create(settings)) {
            return new ReplicaSet(client.getDatabase("admin"), wanted).advance();
        } catch (PrecedentException e) {
            LOG.debug("mongod is not ready yet: {}", e.getMessage());
            return false;
        }
    }

    private boolean advance() {
        configure();
        for (int poll = 0; poll < ELECTION_POLLS; poll++) {
            if (run(new Document("hello", 1)).getBoolean("isWritablePrimary", false)) {
                provideUser();
                return true;
            }
            Await.pause(ELECTION_POLL);
        }
        return false;
    }

    /// The stored configuration names the node by its port, and on any other the node is never elected.
    private void configure() {
        String host = wanted.getHosts().getFirst();
        List<Document> members = List.of(new Document("_id", 0).append("host", host));
        try {
            Document config = run(new Document("replSetGetConfig", 1)).get("config", Document.class);
            if (!host.equals(
                    config.getList("members", Document.class).getFirst().getString("host"))) {
                run(new Document("replSetReconfig", config.append("members", members)).append("force", true));
            }
        } catch (PrecedentException e) {
            if (DriverFaults.code(e) != NOT_YET_INITIALIZED) {
                throw e;
            }
            run(new Document(
                    "replSetInitiate",
                    new Document("_id", wanted.getRequiredReplicaSetName()).append("members", members)));
        }
    }

    /// For a moment after a restart the server has not loaded the keys that sign cluster times, and refuses every
    /// request of a client that was connected before. One that may advance the time is not asked for a signature.
    private void provideUser() {
        var advanceTime = Document.parse("{resource: {cluster: true}, actions: ['advanceClusterTime']}");
        provide("Role", ROLE, new Document("privileges", List.of(advanceTime)).append("roles", List.of("root")));
        provide(
                "User",
                requireNonNull(wanted.getUsername()),
                new Document("pwd", String.valueOf(requireNonNull(wanted.getPassword())))
                        .append("roles", List.of(ROLE))
                        .append("mechanisms", List.of("SCRAM-SHA-256")));
    }

    private void provide(String kind, String name, Document settings) {
        try {
            run(command("update" + kind, name, settings));
        } catch (PrecedentException e) {
            if (!USER_OR_ROLE_NOT_FOUND.contains(DriverFaults.code(e))) {
                throw e;
            }
            run(command("create" + kind, name, settings));
        }
    }

    private static Document command(String verb, String name, Document settings) {
        var command = new Document(verb, name);
        command.putAll(settings);
        return command;
    }

    private Document run(Document command) {
        return Await.one(admin.runCommand(command));
    }
}
