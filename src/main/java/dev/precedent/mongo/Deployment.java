package dev.precedent.mongo;

import com.mongodb.reactivestreams.client.MongoDatabase;
import dev.precedent.model.PrecedentException;
import java.util.Objects;
import org.bson.Document;

/// What kind of MongoDB answers at an address.
record Deployment(String version, String kind) {
    /// MongoDB 6.0, the first whose change streams can show a document as it stood before.
    private static final int OLDEST_WIRE_VERSION = 17;

    /// Refuses a server that has no change streams or transactions to offer.
    static Deployment require(MongoDatabase mongo) {
        Document hello = Await.one(mongo.runCommand(new Document("hello", 1)));
        boolean sharded = Objects.equals(hello.get("msg"), "isdbgrid");
        if (!sharded && !hello.containsKey("setName")) {
            throw PrecedentException.unavailable("PRECEDENT_MONGO_URI names a standalone MongoDB, and Precedent needs"
                    + " a replica set; one node will do. Restart it with `mongod --replSet rs0`, then run"
                    + " `rs.initiate()` once in mongosh.");
        }
        String version =
                Await.one(mongo.runCommand(new Document("buildInfo", 1))).getString("version");
        if (hello.getInteger("maxWireVersion") < OLDEST_WIRE_VERSION) {
            throw PrecedentException.unavailable(
                    "This is MongoDB %s, and Precedent needs 6.0 or later. Upgrade it.".formatted(version));
        }
        return new Deployment(version, sharded ? "sharded cluster" : "replica set " + hello.getString("setName"));
    }

    @Override
    public String toString() {
        return "MongoDB " + version + ", " + kind;
    }
}
