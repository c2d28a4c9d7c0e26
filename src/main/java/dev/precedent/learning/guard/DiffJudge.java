package dev.precedent.learning.guard;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.model.Memo;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.code.Tree;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.Guard;
import dev.precedent.model.knowledge.GuardViolation;
import dev.precedent.model.knowledge.GuardedRule;
import dev.precedent.model.knowledge.Judgement;
import dev.precedent.model.knowledge.Scope;
import dev.precedent.model.knowledge.SharedRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Says which rules a change breaks. It knows nothing of who made the change, and is safe for many threads.
public final class DiffJudge {
    /// A rewrite can uncover another match, as in a call within a call.
    private static final int ROUNDS_OF_REWRITING = 5;

    private final Parsers parsers;
    private final Excuses excuses;
    private final int guards;
    private final List<Group> groups;

    /// A file's text after the rewrites of the guards that it broke.
    public record Fix(String path, String text, List<Judgement.Breach> mended) {}

    /// The rules that hold for the same files.
    private record Group(Predicate<String> covers, List<Entry> entries) {}

    private record Entry(GuardedRule rule, Memo<CompiledGuard> compiled) {
        /// Most guards are for other files than those of one change, and are never compiled.
        CompiledGuard guard() {
            return compiled.of("", _ -> new CompiledGuard(rule.guard()));
        }
    }

    public DiffJudge(List<GuardedRule> rules, Parsers parsers, Excuses excuses) {
        this.parsers = parsers;
        this.excuses = excuses;
        guards = (int) rules.stream().map(GuardedRule::words).distinct().count();
        record Files(Scope scope, String glob) {}
        groups = rules.stream()
                .collect(groupingBy(
                        rule -> new Files(rule.scope(), rule.guard().glob()),
                        LinkedHashMap::new,
                        Collectors.mapping(rule -> new Entry(rule, new Memo<>(2)), Collectors.toList())))
                .entrySet()
                .stream()
                .map(group -> new Group(
                        Guards.covering(group.getKey().glob())
                                .and(group.getKey().scope().admitting()),
                        group.getValue()))
                .toList();
    }

    public Judgement judge(List<ChangedFile> files) {
        return sum(files.stream().map(this::judge).toList());
    }

    /// The judgements of single files as one.
    public Judgement sum(List<Judgement> parts) {
        return new Judgement(
                parts.stream().flatMap(part -> part.violations().stream()).toList(),
                parts.stream().flatMap(part -> part.faults().stream()).toList(),
                guards,
                parts.size());
    }

    public Judgement judge(ChangedFile file) {
        var violations = new ArrayList<Judgement.Breach>();
        var faults = new ArrayList<Judgement.Breach>();
        var read = new Memo<Optional<JudgedFile>>(1);
        for (Entry entry : entriesFor(file)) {
            try {
                Supplier<Optional<JudgedFile>> text = () -> read.of("", _ -> read(file));
                broken(entry, file, text).forEach(where -> violations.add(new Judgement.Breach(entry.rule(), where)));
            } catch (PrecedentException e) {
                faults.add(new Judgement.Breach(
                        entry.rule(),
                        new GuardViolation(
                                entry.rule().guard(),
                                file.path(),
                                0,
                                "The guard could not be tried. " + e.getMessage())));
            }
        }
        return new Judgement(once(violations), once(faults), guards, 1);
    }

    /// Nothing if no guard that the file breaks has a rewrite, or the result would parse worse.
    public Optional<Fix> fix(ChangedFile file) {
        List<Entry> rewriting = entriesFor(file).stream()
                .filter(entry -> entry.rule().guard().fix() != null)
                .toList();
        var mended = new ArrayList<Judgement.Breach>();
        try {
            Optional<JudgedFile> judged = rewriting.isEmpty() ? Optional.empty() : read(file);
            if (judged.isEmpty()) {
                return Optional.empty();
            }
            JudgedFile current = judged.get();
            for (Entry entry : rewriting) {
                current = rewritten(entry, file, current, mended);
            }
            return mended.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Fix(file.path(), current.text().text(), once(mended)));
        } catch (PrecedentException _) {
            // Judging the file says why.
            return Optional.empty();
        }
    }

    /// A rewrite that never gets rid of its own match is not made at all.
    private JudgedFile rewritten(Entry entry, ChangedFile file, JudgedFile first, List<Judgement.Breach> mended) {
        Rewrites.Rewritten begun = Rewrites.apply(entry.guard(), first);
        Rewrites.Rewritten last = begun;
        for (int round = 0; round < ROUNDS_OF_REWRITING && !last.made().isEmpty(); round++) {
            last = Rewrites.apply(entry.guard(), last.file());
        }
        if (!last.made().isEmpty() || flaws(last.file()) > flaws(first)) {
            return first;
        }
        begun.made().forEach(hit -> mended.add(new Judgement.Breach(entry.rule(), at(entry, file, first, hit.line()))));
        return last.file();
    }

    private static int flaws(JudgedFile file) {
        return file.text().tree().map(Tree::flaws).orElse(0);
    }

    private List<Entry> entriesFor(ChangedFile file) {
        var entries = new ArrayList<Entry>();
        for (Group group : groups) {
            boolean coversNew = group.covers().test(file.path());
            if (coversNew
                    || (file.kind() == FileDiff.Kind.MOVED && group.covers().test(file.oldPath()))) {
                for (Entry entry : group.entries()) {
                    boolean neverEdit = entry.rule().guard().kind() == Guard.Kind.NEVER_EDIT;
                    if (neverEdit ? group.covers().test(file.oldPath()) : coversNew) {
                        entries.add(entry);
                    }
                }
            }
        }
        return entries;
    }

    /// The rules file quotes what its guards forbid.
    private Optional<JudgedFile> read(ChangedFile file) {
        return file.kind() == FileDiff.Kind.DELETED || file.path().equalsIgnoreCase(SharedRule.FILE)
                ? Optional.empty()
                : file.after().get().map(text -> new JudgedFile(file, text, parsers, excuses));
    }

    private Stream<GuardViolation> broken(Entry entry, ChangedFile file, Supplier<Optional<JudgedFile>> text) {
        Guard guard = entry.rule().guard();
        CompiledGuard compiled = entry.guard();
        if (guard.reads() == Guard.Reads.PATH) {
            boolean neverEdit = guard.kind() == Guard.Kind.NEVER_EDIT;
            String path = neverEdit ? file.oldPath() : file.path();
            boolean bears = neverEdit
                    ? file.kind() != FileDiff.Kind.CREATED
                    : file.kind() == FileDiff.Kind.CREATED || file.kind() == FileDiff.Kind.MOVED;
            return Stream.of(new GuardViolation(guard, path, 0, "")).filter(_ -> bears && compiled.refuses(path));
        }
        if (guard.reads() != Guard.Reads.LINES && !parsers.hasGrammar(file.path())) {
            // It was meant for other files, unless it can read none of its own.
            var _ = entry.compiled()
                    .of("readable", _ -> Guards.validate(guard, entry.rule().scope(), parsers));
            return Stream.empty();
        }
        return text.get().stream()
                .flatMap(judged -> compiled.asksOfTheFile()
                        ? Stream.of(new GuardViolation(guard, file.path(), 0, ""))
                                .filter(_ -> judged.lacksWhatIsRequired(compiled))
                        : judged.flagged(compiled).stream()
                                .map(JudgedFile.Flagged::line)
                                .distinct()
                                .map(line -> at(entry, file, judged, line)));
    }

    private static GuardViolation at(Entry entry, ChangedFile file, JudgedFile judged, int line) {
        return new GuardViolation(
                entry.rule().guard(), file.path(), line, judged.text().line(line));
    }

    /// By line. Of two versions of a rule, the binding one speaks.
    private static List<Judgement.Breach> once(List<Judgement.Breach> breaches) {
        var byKey = new LinkedHashMap<String, Judgement.Breach>();
        breaches.forEach(breach -> byKey.merge(
                breach.key(),
                breach,
                (first, next) -> first.rule().binding() || !next.rule().binding() ? first : next));
        return byKey.values().stream()
                .sorted(Comparator.comparingInt(breach -> breach.where().line()))
                .toList();
    }
}
