package dev.precedent.ui.decisions;

import dev.precedent.engine.api.Decisions;
import dev.precedent.model.AgentId;
import dev.precedent.model.docs.Receipt;
import dev.precedent.model.knowledge.Origin;
import dev.precedent.model.knowledge.Revision;
import dev.precedent.model.knowledge.Source;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.ui.base.Texts;
import dev.precedent.ui.page.Navigator;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.run.inspect.DocSheet;
import dev.precedent.ui.widget.Cards;
import dev.precedent.ui.widget.Ui;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Where a decision came from, where it went, and what people did to it.
final class ProvenanceView {
    private static final int FIRST_SHOWN = 5;
    private static final Pattern NAMES_A_DECISION = Pattern.compile(
            "(superseded by|merged into|in place of|took over from|took the scope of|examples of) \\S+");
    private static final String REROUTED = "re-routed to ";

    private ProvenanceView() {}

    static Node of(WindowContext context, Decisions.Provenance provenance) {
        Navigator navigator = context.navigator();
        Origin origin = provenance.decision().origin();
        Optional<RunSummary> run = Optional.ofNullable(provenance.run());
        List<Supplier<Node>> history = new ArrayList<>();
        provenance.history().forEach(revision -> history.add(() -> revision(revision)));
        history.add(() -> entry(Cards.source(origin.source()), origin.author(), origin.createdAt()));
        return Ui.column(
                16,
                section(
                        origin.source().kind() == Source.Kind.RUN ? "Decided in" : "Corrects the run",
                        run.stream().toList(),
                        each -> Cards.link(each, navigator::open)),
                section("Docs that its agent was sent", origin.receipts(), receipt -> doc(context, run, receipt)),
                section("Rests on", provenance.cites(), each -> Cards.link(each, navigator::open)),
                section("Replaces", provenance.replaces(), each -> Cards.link(each, navigator::open)),
                section("Cited by later runs", provenance.usedIn(), each -> Cards.link(each, navigator::open)),
                section("History", history, Supplier::get));
    }

    /// Draws the first few, and the rest when they are asked for.
    private static <T> Node section(String heading, List<T> items, Function<T, Node> draw) {
        VBox section =
                Ui.section(heading, items.stream().limit(FIRST_SHOWN).map(draw).toList());
        if (items.size() > FIRST_SHOWN) {
            section.getChildren().add(Ui.link("Show " + (items.size() - FIRST_SHOWN) + " more", () -> {
                section.getChildren().removeLast();
                items.stream().skip(FIRST_SHOWN).map(draw).forEach(section.getChildren()::add);
            }));
        }
        return section;
    }

    /// The passages themselves are kept with the run that sent them.
    private static Node doc(WindowContext context, Optional<RunSummary> run, Receipt receipt) {
        return Cards.entry(
                Feather.FILE_TEXT,
                receipt.builtIn() ? "Its built-in guide" : receipt.path(),
                Texts.percent(receipt.coverage()) + " sent",
                () -> context.calls()
                        .call(
                                () -> run.stream()
                                        .flatMap(made -> context
                                                .session()
                                                .runs()
                                                .get(made.runId())
                                                .trace()
                                                .all(RunEvent.DocRead.class)
                                                .stream())
                                        .map(RunEvent.DocRead::reading)
                                        .filter(reading -> reading.receipt().equals(receipt))
                                        .findFirst(),
                                found -> found.ifPresentOrElse(
                                        reading -> context.dialogs().show(DocSheet.of(reading)),
                                        () -> context.toasts()
                                                .tell("The run that holds these passages is not in this project."))));
    }

    private static Node revision(Revision revision) {
        String action = revision.action().startsWith(REROUTED)
                ? REROUTED + Texts.name(new AgentId(revision.action().substring(REROUTED.length())))
                : NAMES_A_DECISION.matcher(revision.action()).replaceAll("$1 another");
        VBox entry = entry(Texts.capitalised(action), revision.author(), revision.at());
        if (revision.action().equals("edited")) {
            Statement was = revision.statement();
            entry.getChildren()
                    .add(Ui.copyable(Ui.text(
                            "Before: " + Texts.joined(was.question(), was.chosen(), was.reasoning()), Ui.SMALL)));
        }
        return entry;
    }

    private static VBox entry(String what, String author, Instant at) {
        return Ui.styled(
                Ui.column(2, Ui.text(what), Ui.line(Texts.joined(Texts.when(at), author), Ui.MUTED, Ui.SMALL)),
                "history-entry");
    }
}
