package dev.precedent.app;

import dev.precedent.engine.api.Checker;
import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.check.FileChecker;
import dev.precedent.engine.docs.PassagesByWords;
import dev.precedent.engine.port.LocalChanges;
import dev.precedent.engine.port.RuleFiles;
import dev.precedent.engine.port.TurnFiles;
import dev.precedent.engine.port.Vocabulary;
import dev.precedent.engine.turn.AgentHooks;
import dev.precedent.engine.turn.TurnBriefing;
import dev.precedent.formats.docs.RepositoryDocs;
import dev.precedent.formats.hooks.HookSettingsFiles;
import dev.precedent.formats.hooks.LocalTurnFiles;
import dev.precedent.formats.project.DocSettings;
import dev.precedent.formats.shared.LocalRuleFiles;
import dev.precedent.model.code.Parsers;
import dev.precedent.model.diff.ChangedFile;
import dev.precedent.model.diff.LineSelection;
import dev.precedent.model.project.Roster;
import dev.precedent.workspace.PreCommitHook;
import java.nio.file.Path;
import java.time.InstantSource;

/// Wires what works on a checkout with no service running: `check`, and the hooks.
final class HookWiring {
    private final LocalChanges changes;
    private final Path home;
    private final Parsers parsers;
    private final RuleFiles rules;
    private final TurnFiles turns;

    HookWiring(LocalChanges changes, Path home, Parsers parsers) {
        this.changes = changes;
        this.home = home;
        this.parsers = parsers;
        rules = new LocalRuleFiles(changes.root(), home);
        turns = new LocalTurnFiles(home, changes.root(), changes.gitFolder());
    }

    Checker checker() {
        return new FileChecker(changes, rules, turns, parsers);
    }

    Hooks hooks(Vocabulary vocabulary) {
        Path root = changes.root();
        var briefing = new TurnBriefing(vocabulary, () -> {
            Roster roster = DocSettings.roster(root);
            var docSource = new RepositoryDocs(
                    root,
                    () -> changes.select(LineSelection.ALL).files().stream()
                            .map(ChangedFile::path)
                            .toList());
            return new PassagesByWords(docSource, roster, DocSettings.config(root, roster), vocabulary);
        });
        return new AgentHooks(
                new AgentHooks.Parts(changes, rules, turns, parsers, briefing, InstantSource.system()),
                () -> new HookSettingsFiles(root, home),
                () -> new PreCommitHook(root, home));
    }
}
