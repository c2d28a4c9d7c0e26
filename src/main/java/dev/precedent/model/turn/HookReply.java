package dev.precedent.model.turn;

/// What a hook says. Each part may be empty.
///
/// @param context for the agent to bear in mind
/// @param sendBack why the agent may not stop yet
/// @param notice for the person
public record HookReply(String context, String sendBack, String notice) {
    public static final HookReply NOTHING = new HookReply("", "", "");

    public static HookReply context(String text) {
        return new HookReply(text, "", "");
    }

    public HookReply plus(HookReply other) {
        return new HookReply(
                (context + "\n" + other.context).strip(),
                (sendBack + "\n" + other.sendBack).strip(),
                (notice + "\n" + other.notice).strip());
    }
}
