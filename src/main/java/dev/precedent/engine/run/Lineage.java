package dev.precedent.engine.run;

import dev.precedent.engine.port.Checkout;
import dev.precedent.engine.port.RunStore;
import dev.precedent.model.RunId;
import dev.precedent.model.diff.Patch;
import dev.precedent.model.run.Action;
import dev.precedent.model.run.RunEvent;
import dev.precedent.model.run.RunSummary;
import dev.precedent.model.run.Trace;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// A run and those that it follows up, oldest first.
///
/// A follow-up's diff holds whatever of theirs was not applied when it began, and any of them may be applied or undone
/// afterwards. So each run counts only for its own part: the way from the change that it inherited to its diff.
record Lineage(List<Link> links) {
    /// One run of a lineage.
    record Link(RunSummary run, Trace trace) {
        String inherited() {
            return trace.last(RunEvent.Continued.class)
                    .map(RunEvent.Continued::diff)
                    .orElse("");
        }

        boolean isApplied() {
            return run.disposition() == RunSummary.Disposition.APPLIED;
        }

        /// Whether all the code in its record was written in this home.
        boolean isOwn(Checkout checkout) {
            return Stream.of(inherited(), trace.diff())
                    .allMatch(diff -> diff.isEmpty() || checkout.isOwn(run.runId(), diff));
        }

        /// The files that a person left out because the earlier change to them no longer fitted.
        private Stream<String> neverInherited() {
            return trace.all(RunEvent.Acted.class).stream()
                    .filter(acted -> run.request().isByHand()
                            && acted.action().kind() == Action.Kind.REVERT
                            && acted.patch().isEmpty())
                    .map(acted -> acted.action().path());
        }

        private boolean edits() {
            return trace.last(RunEvent.Edited.class).isPresent();
        }

        private Stream<Patch> ownPart() {
            return Stream.of(Patch.of(inherited()).reversed(), Patch.of(trace.diff()))
                    .filter(patch -> !patch.diff().isEmpty());
        }
    }

    /// It ends at a run that is gone, or that comes round again, as only a damaged database could have it.
    static Lineage of(RunId last, RunStore store) {
        var links = new ArrayList<Link>();
        var seen = new HashSet<RunId>();
        Optional<RunSummary> next = store.find(last);
        while (next.isPresent() && seen.add(next.get().runId())) {
            RunSummary run = next.get();
            links.addFirst(new Link(run, new Trace(store.events(run.runId()))));
            next = Optional.ofNullable(run.request().followUpOf()).flatMap(store::find);
        }
        return new Lineage(List.copyOf(links));
    }

    /// The latest runs that made a change, back to one whose change is applied.
    Lineage unapplied() {
        return latestEdits(link -> !link.isApplied());
    }

    /// The runs that one Apply took.
    Lineage appliedAs(RunId applied) {
        return latestEdits(link ->
                link.run().runId().equals(applied) || applied.equals(link.run().appliedWith()));
    }

    /// The runs before the last.
    Lineage earlier() {
        return new Lineage(links.subList(0, Math.max(0, links.size() - 1)));
    }

    List<RunId> ids() {
        return links.stream().map(link -> link.run().runId()).toList();
    }

    /// Each run's own part in turn, less what the next takes straight back.
    List<Patch> patches() {
        return patchesWithout(List.of());
    }

    List<Patch> patchesWithout(List<String> paths) {
        var patches = new ArrayList<Patch>();
        for (Link link : links) {
            List<String> leftOut = link.neverInherited().toList();
            patches.replaceAll(patch -> patch.without(leftOut));
            patches.removeIf(patch -> patch.diff().isEmpty());
            link.ownPart()
                    .map(patch -> patch.without(paths).without(leftOut))
                    .filter(patch -> !patch.diff().isEmpty())
                    .forEach(patch -> {
                        if (!patches.isEmpty() && patches.getLast().equals(patch.reversed())) {
                            patches.removeLast();
                        } else {
                            patches.add(patch);
                        }
                    });
        }
        return List.copyOf(patches);
    }

    /// What takes the last run's Apply back.
    List<Patch> undoing() {
        Lineage taken = appliedAs(links.getLast().run().runId());
        List<Patch> back =
                taken.patches().reversed().stream().map(Patch::reversed).toList();
        var before = new Lineage(links.subList(0, links.indexOf(taken.links().getFirst())));
        // What it inherited has been undone already, and must not come back.
        return !before.unapplied().links().isEmpty()
                        && !back.isEmpty()
                        && !back.getLast().backwards()
                ? back.subList(0, back.size() - 1)
                : back;
    }

    private Lineage latestEdits(Predicate<Link> wanted) {
        return new Lineage(links.reversed().stream()
                .filter(Link::edits)
                .takeWhile(wanted)
                .toList()
                .reversed());
    }
}
