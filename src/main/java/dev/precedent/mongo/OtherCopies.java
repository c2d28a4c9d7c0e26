package dev.precedent.mongo;

import static com.mongodb.client.model.Filters.eq;
import static java.util.Objects.requireNonNull;

import dev.precedent.model.knowledge.Decision;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonValue;

/// The runs and decisions that the database holds in another state than a backup does, and what is to become of the
/// backup's accounts of them: a run's events, and a decision's history, patterns and review items.
///
/// Two accounts of one thing are never mixed. The backup's goes in only where it is still true, and the database has
/// none of its own, as after a collection was dropped. Documents that the backup has too are not the database's own,
/// since a restore that was cut short may have left them.
final class OtherCopies {
    /// The field by which a collection's documents name the run or the decisions that they describe.
    private static final Map<String, String> DESCRIBES = Map.of(
            Schema.EVENTS, "runId",
            Schema.REVISIONS, "decisionId",
            Schema.PATTERNS, "members",
            Schema.REVIEWS, "decisions",
            Schema.ACCEPTANCES, "decisions");

    /// All that one collection says of one run or decision.
    private record Account(String collection, BsonValue subject) {}

    private final Set<BsonValue> differing = new HashSet<>();
    private final Set<Account> stillTrue = new HashSet<>();
    private final Map<Account, Long> inBoth = new HashMap<>();
    private final Set<Account> lacking = new HashSet<>();
    private final Set<Account> lost = new HashSet<>();

    /// A run that has gone on since would get only its first events, and Apply would take an early diff for its last.
    void noteRun(BsonValue id, BsonDocument backedUp, BsonDocument held) {
        differing.add(id);
        if (Objects.equals(backedUp.get("endedAt"), held.get("endedAt"))) {
            stillTrue.add(new Account(Schema.EVENTS, id));
        }
    }

    void noteDecision(BsonValue id, BsonDocument backedUp, BsonDocument held) {
        differing.add(id);
        DecisionDocuments.read(backedUp)
                .ifPresent(then -> DecisionDocuments.read(held).stream()
                        .filter(now -> now.version() >= then.version())
                        .flatMap(now -> standsAsItDid(then, now)
                                ? Stream.of(Schema.REVISIONS, Schema.PATTERNS, Schema.REVIEWS, Schema.ACCEPTANCES)
                                : Stream.of(Schema.REVISIONS))
                        .forEach(collection -> stillTrue.add(new Account(collection, id))));
    }

    /// Notes a document that the database has just as the backup does.
    void noteShared(String collection, BsonDocument document) {
        accountsIn(collection, document).forEach(account -> inBoth.merge(account, 1L, Long::sum));
    }

    /// Takes a document that the database lacks, and returns whether it has to wait for [#findLost].
    boolean holdBack(String collection, BsonDocument document) {
        List<Account> accounts = accountsIn(collection, document);
        lacking.addAll(accounts);
        return !accounts.isEmpty();
    }

    /// Once the whole backup has been seen, works out which accounts the database has lost, and returns whether any.
    boolean findLost(Database database) {
        lacking.stream()
                .filter(stillTrue::contains)
                .filter(account -> count(database, account) <= inBoth.getOrDefault(account, 0L))
                .forEach(lost::add);
        return !lost.isEmpty();
    }

    boolean isLost(String collection, BsonDocument document) {
        List<Account> accounts = accountsIn(collection, document);
        return !accounts.isEmpty() && lost.containsAll(accounts);
    }

    private List<Account> accountsIn(String collection, BsonDocument document) {
        return Stream.ofNullable(DESCRIBES.get(collection))
                .flatMap(field -> Stream.ofNullable(document.get(field)))
                .flatMap(named -> named instanceof BsonArray several ? several.stream() : Stream.of(named))
                .filter(differing::contains)
                .distinct()
                .map(subject -> new Account(collection, subject))
                .toList();
    }

    /// Whether it has only been used and judged since, and lost no standing by that.
    private static boolean standsAsItDid(Decision then, Decision now) {
        return now.statement().equals(then.statement())
                && now.placement().equals(then.placement())
                && now.curation().equals(then.curation())
                && now.status() == then.status()
                && now.evidence().successes() >= then.evidence().successes();
    }

    private static long count(Database database, Account account) {
        String field = requireNonNull(DESCRIBES.get(account.collection()));
        return Await.one(database.documents(account.collection()).countDocuments(eq(field, account.subject())));
    }
}
