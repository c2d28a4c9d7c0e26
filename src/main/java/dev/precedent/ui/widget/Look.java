package dev.precedent.ui.widget;

import dev.precedent.model.AgentId;
import dev.precedent.model.diff.FileDiff;
import dev.precedent.model.knowledge.DecisionStatus;
import dev.precedent.model.knowledge.Note;
import dev.precedent.model.knowledge.Result;
import dev.precedent.model.run.AgentStatus;
import dev.precedent.model.run.Match;
import dev.precedent.model.run.RunStatus;
import dev.precedent.ui.base.Tone;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/// A state as people see it: an icon, a word and a colour, so that none has to be told by colour alone.
public record Look(Ikon icon, String word, Tone tone) {
    public static final Look GOLDEN = new Look(Feather.STAR, "Golden", Tone.WARNING);

    /// The same icon and colour with other words.
    public Look saying(String words) {
        return new Look(icon, words, tone);
    }

    public static Look of(RunStatus status) {
        return switch (status) {
            case QUEUED -> new Look(Feather.CLOCK, "Queued", Tone.NEUTRAL);
            case RUNNING -> new Look(Feather.ACTIVITY, "Running", Tone.ACCENT);
            case VERIFIED -> new Look(Feather.CHECK_CIRCLE, "Verified", Tone.SUCCESS);
            case UNVERIFIED -> new Look(Feather.HELP_CIRCLE, "Unverified", Tone.WARNING);
            case REJECTED -> new Look(Feather.X_CIRCLE, "Rejected", Tone.DANGER);
            case ANSWERED -> new Look(Feather.MESSAGE_SQUARE, "Answered", Tone.SUCCESS);
            case CANCELLED -> new Look(Feather.SLASH, "Cancelled", Tone.NEUTRAL);
            case INTERRUPTED -> new Look(Feather.PAUSE_CIRCLE, "Interrupted", Tone.WARNING);
            case ERROR -> new Look(Feather.ALERT_TRIANGLE, "Error", Tone.DANGER);
        };
    }

    public static Look of(AgentStatus status) {
        return switch (status) {
            case SPAWNED -> new Look(Feather.ZAP, "Starting", Tone.ACCENT);
            case READING -> new Look(Feather.BOOK_OPEN, "Reading", Tone.ACCENT);
            case THINKING -> new Look(Feather.ACTIVITY, "Thinking", Tone.ACCENT);
            case COMPLETED -> new Look(Feather.CHECK, "Done", Tone.SUCCESS);
            case FAILED -> new Look(Feather.X, "Failed", Tone.DANGER);
            case STOPPED -> new Look(Feather.SLASH, "Stopped", Tone.NEUTRAL);
        };
    }

    public static Look of(DecisionStatus status) {
        return switch (status) {
            case PROPOSED -> new Look(Feather.CIRCLE, "Proposed", Tone.NEUTRAL);
            case ACTIVE -> new Look(Feather.CHECK_CIRCLE, "Active", Tone.ACCENT);
            case SUPERSEDED -> new Look(Feather.CORNER_DOWN_RIGHT, "Superseded", Tone.NEUTRAL);
            case RETIRED -> new Look(Feather.ARCHIVE, "Retired", Tone.NEUTRAL);
        };
    }

    public static Look of(Result result) {
        return switch (result) {
            case SUCCESS -> new Look(Feather.THUMBS_UP, "Worked", Tone.SUCCESS);
            case FAILURE -> new Look(Feather.THUMBS_DOWN, "Failed", Tone.DANGER);
        };
    }

    /// A run that a person marked Failed has failed, whatever its checks said.
    public static Look of(RunStatus status, Optional<Result> verdict) {
        return verdict.equals(Optional.of(Result.FAILURE)) ? of(Result.FAILURE).saying("Marked Failed") : of(status);
    }

    public static Look of(FileDiff.Kind kind) {
        return switch (kind) {
            case CREATED -> new Look(Feather.FILE_PLUS, "Created", Tone.SUCCESS);
            case EDITED -> new Look(Feather.FILE_TEXT, "Edited", Tone.NEUTRAL);
            case DELETED -> new Look(Feather.FILE_MINUS, "Deleted", Tone.DANGER);
            case MOVED -> new Look(Feather.CORNER_UP_RIGHT, "Moved", Tone.ACCENT);
        };
    }

    public static Look of(Note comment) {
        return comment.once()
                ? new Look(Feather.MESSAGE_SQUARE, "Just this once", Tone.NEUTRAL)
                : new Look(Feather.BOOKMARK, "A rule", Tone.ACCENT);
    }

    public static Look ofABreach(boolean binding) {
        return binding
                ? new Look(Feather.SHIELD_OFF, "Guard broken", Tone.DANGER)
                : new Look(Feather.SHIELD, "Guard on trial", Tone.WARNING);
    }

    public static Look of(Match.Kind kind) {
        return switch (kind) {
            case FOLLOW -> new Look(Feather.BOOKMARK, "Follow", Tone.ACCENT);
            case AVOID -> new Look(Feather.ALERT_OCTAGON, "Avoid", Tone.DANGER);
            case PATTERN -> new Look(Feather.LAYERS, "Pattern", Tone.ACCENT);
        };
    }

    /// The icon that stands for an agent. A project's own experts share one.
    public static Ikon iconOf(AgentId agent) {
        return switch (agent.value()) {
            case "orchestrator" -> Feather.COMPASS;
            case "research" -> Feather.SEARCH;
            case "implement" -> Feather.CODE;
            case "verify" -> Feather.SHIELD;
            case "theme-system-agent" -> Feather.DROPLET;
            case "architecture-agent" -> Feather.LAYERS;
            case "component-agent" -> Feather.BOX;
            case "state-agent" -> Feather.DATABASE;
            case "api-agent" -> Feather.GLOBE;
            default -> Feather.HEXAGON;
        };
    }
}
