package dev.precedent.ui.review;

import dev.precedent.model.knowledge.ReviewItem;
import dev.precedent.ui.base.Tone;
import dev.precedent.ui.widget.Look;
import org.kordamp.ikonli.feather.Feather;

/// How one kind of item is put to a person.
///
/// @param accept what the item's suggestion does
/// @param accepted the same, once it is done
record ItemWording(Look look, String question, String accept, String accepted, String dismiss) {
    static ItemWording of(ReviewItem.Kind kind) {
        return switch (kind) {
            case PROPOSAL ->
                new ItemWording(
                        new Look(Feather.PLUS_CIRCLE, "Proposed rule", Tone.ACCENT),
                        "Follow this rule from now on?",
                        "Accept",
                        "Accepted the rule",
                        "Leave it out");
            case REWRITE, REPEATED_REWRITE ->
                new ItemWording(
                        new Look(
                                Feather.EDIT_3,
                                kind == ReviewItem.Kind.REWRITE ? "Your rewrite" : "Rewritten again",
                                kind == ReviewItem.Kind.REWRITE ? Tone.ACCENT : Tone.WARNING),
                        "Make a rule of this change?",
                        "Make it a rule",
                        "Made it a rule, with its guard on trial",
                        "Just this once");
            case GOLDEN_CANDIDATE ->
                new ItemWording(
                        new Look(Feather.STAR, "Golden candidate", Tone.WARNING),
                        "Make this decision golden?",
                        "Promote",
                        "Promoted to golden",
                        "Leave it as it is");
            case TWINS ->
                new ItemWording(
                        new Look(Feather.COPY, "Twins", Tone.ACCENT),
                        "Do these say the same? Keep one, and the other is merged into it.",
                        "Keep the older",
                        "Merged into the older",
                        "Keep both");
            case SIMILAR ->
                new ItemWording(
                        new Look(Feather.HELP_CIRCLE, "Similar", Tone.ACCENT),
                        "Do both hold? If you keep one, it supersedes the other.",
                        "Keep the newer",
                        "The newer supersedes the older",
                        "Keep both");
            case CONTRADICTION ->
                new ItemWording(
                        new Look(Feather.ZAP, "Contradiction", Tone.DANGER),
                        "Which of these holds? It supersedes the other.",
                        "Keep the newer",
                        "The newer supersedes the older",
                        "Keep both");
            case GOLDEN_FAILING ->
                new ItemWording(
                        new Look(Feather.TRENDING_DOWN, "Golden, failing", Tone.DANGER),
                        "Demote this golden decision?",
                        "Demote",
                        "Demoted",
                        "Keep it golden");
            case SUSPECTED_REVERT ->
                new ItemWording(
                        new Look(Feather.ROTATE_CCW, "Suspected revert", Tone.WARNING),
                        "Did this change fail?",
                        "Mark the run Failed",
                        "Marked the run Failed",
                        "It did not fail");
            case STALE_DOC ->
                new ItemWording(
                        new Look(Feather.FILE_TEXT, "Stale doc", Tone.WARNING),
                        "Retire this decision?",
                        "Retire",
                        "Retired",
                        "It still holds");
            case ENDED_BY_IMPORT ->
                new ItemWording(
                        new Look(Feather.SHIELD_OFF, "Ended by an import", Tone.WARNING),
                        "Retire this decision, and its guard with it?",
                        "Retire",
                        "Retired",
                        "It still holds");
            case GUARD_IN_DOUBT ->
                new ItemWording(
                        new Look(Feather.SHIELD_OFF, "Guard in doubt", Tone.WARNING),
                        "Remove this guard? It holds until you do.",
                        "Remove the guard",
                        "Removed the guard",
                        "Keep the guard");
            case GUARD_OFFER ->
                new ItemWording(
                        new Look(Feather.SHIELD, "Guard on offer", Tone.ACCENT),
                        "Have Verify enforce this rule?",
                        "Promote and set the guard",
                        "Promoted, with a guard",
                        "No guard");
        };
    }
}
