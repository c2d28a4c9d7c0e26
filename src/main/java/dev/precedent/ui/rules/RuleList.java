package dev.precedent.ui.rules;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.precedent.engine.api.Rules;
import dev.precedent.model.DecisionId;
import dev.precedent.model.ReviewId;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Incident;
import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.model.knowledge.Scored;
import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.page.WindowContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/// The rules that match the filters, kept up while they are on show. With a path, its own come first.
final class RuleList {

    final StringProperty path = new SimpleStringProperty("");
    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<Optional<String>> source = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<RuleRow.Force>> force = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<List<RuleRow>> rows = new SimpleObjectProperty<>(List.of());
    final StringProperty failure = new SimpleStringProperty("");
    final BooleanProperty showing = new SimpleBooleanProperty();

    private final WindowContext context;

    private record Filter(String path, String search, Optional<String> source, Optional<RuleRow.Force> force) {
        boolean admits(RuleRow row) {
            return Texts.holdsAll(row.rule().asRule(), search)
                    && source.stream().allMatch(RuleRow.sourceOf(row.rule())::equals)
                    && force.stream().allMatch(row.force()::equals);
        }
    }

    RuleList(WindowContext context) {
        this.context = context;
        var reader = new Refresher<List<RuleRow>>(
                context.calls(),
                () -> {
                    List<Decision> all = context.state().decisions().copy();
                    var filter = new Filter(path.get().strip(), search.get(), source.get(), force.get());
                    return () -> select(all, filter);
                },
                found -> {
                    failure.set("");
                    rows.set(found);
                },
                failure::set);
        Stream.of(
                        showing,
                        path,
                        search,
                        source,
                        force,
                        context.state().decisions().revision(),
                        context.state().outcomes().revision())
                .forEach(input -> input.subscribe((_, _) -> {
                    if (showing.get()) {
                        reader.request();
                    }
                }));
    }

    List<Optional<String>> sources() {
        return Stream.concat(
                        Stream.of(Optional.<String>empty()),
                        context.state()
                                .decisions()
                                .newestFirst()
                                .filter(RuleList::isRule)
                                .map(RuleRow::sourceOf)
                                .distinct()
                                .sorted()
                                .map(Optional::of))
                .toList();
    }

    /// The open questions whether to follow the offered rules in the list.
    List<ReviewId> offers() {
        Set<DecisionId> listed = rows.get().stream()
                .filter(row -> row.applies() && row.force() == RuleRow.Force.OFFERED)
                .map(row -> row.rule().decisionId())
                .collect(toSet());
        return context.state()
                .reviews()
                .newestFirst()
                .filter(item -> !item.dismissed()
                        && item.kind() == ReviewItem.Kind.PROPOSAL
                        && listed.containsAll(item.decisions()))
                .map(ReviewItem::reviewId)
                .toList();
    }

    private static boolean isRule(Decision decision) {
        return decision.isCurrent() && (decision.isTaught() || decision.isInForce());
    }

    private List<RuleRow> select(List<Decision> all, Filter filter) {
        Map<DecisionId, Long> repeats = context.session().decisions().incidents(all).stream()
                .filter(incident -> incident.kind() == Incident.Kind.REPEATED)
                .collect(groupingBy(Incident::rule, counting()));
        Map<RuleRow.Force, List<RuleRow>> byForce = all.reversed().stream()
                .filter(RuleList::isRule)
                .map(rule -> new RuleRow(
                        rule, repeats.getOrDefault(rule.decisionId(), 0L).intValue(), true, ""))
                .filter(filter::admits)
                .collect(groupingBy(RuleRow::force, TreeMap::new, toList()));
        List<RuleRow> matching = byForce.values().stream().flatMap(List::stream).toList();
        return filter.path().isEmpty() ? matching : forPath(matching, List.of(filter.path()));
    }

    private List<RuleRow> forPath(List<RuleRow> matching, List<String> paths) {
        Rules rules = context.session().rules();
        Map<DecisionId, String> reasons = rules.about("", paths).stream()
                .collect(toMap(rule -> rule.item().decisionId(), Scored::reason));
        return Stream.concat(
                        matching.stream()
                                .filter(row -> reasons.containsKey(row.rule().decisionId()))
                                .map(row -> new RuleRow(
                                        row.rule(),
                                        row.repeats(),
                                        true,
                                        reasons.getOrDefault(row.rule().decisionId(), ""))),
                        rules
                                .whyNot(
                                        matching.stream()
                                                .map(RuleRow::rule)
                                                .filter(rule -> !reasons.containsKey(rule.decisionId()))
                                                .toList(),
                                        paths)
                                .stream()
                                .map(why -> new RuleRow(why.decision(), 0, false, Texts.capitalised(why.reason()))))
                .toList();
    }
}
