package dev.precedent.prompt;

import static java.util.stream.Collectors.joining;

import dev.precedent.model.chat.Message;
import dev.precedent.model.chat.Prompt;
import dev.precedent.model.chat.Reply;
import dev.precedent.model.chat.Section;
import dev.precedent.model.chat.ToolCall;
import dev.precedent.model.chat.ToolSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// The messages of a tool loop. Its opening and what is said as the user stay; older results make room for new ones.
public final class Conversation {
    /// Dropping anything empties the server's prefix cache, so it is done seldom and amply.
    private static final double FULL_AFTER_DROPPING = 0.6;

    private static final String DROPPED = "The results of older calls";

    private final Template template;
    private final Prompt opening;
    private final List<Message> messages;
    private boolean dropped;

    /// Goes on from a prompt: the opening, or the last one that an interrupted run sent.
    public Conversation(Templates templates, Prompt opening) {
        this.template = templates.loop();
        this.opening = opening;
        this.messages = new ArrayList<>(opening.messages());
    }

    /// The messages that a loop starts from, which are never dropped.
    ///
    /// @param files what is known of the repository's files, a line each
    /// @param done what earlier attempts did
    public static Prompt opening(
            Templates templates, Briefing briefing, List<String> files, List<String> done, Task task, String failure) {
        PromptDraft draft = new PromptDraft(
                        templates, briefing.role() + "\n\n" + templates.loop().text("system"))
                .docs(briefing.docs());
        return briefing.background(draft, true)
                .list("Found", files)
                .list("Done", done)
                .task(task)
                .part("Failure", failure)
                .rules(briefing.rules())
                .prompt(null, 0);
    }

    public void replied(Reply reply, List<ToolCall> calls) {
        // Calls that came as text go back as native ones, which shows the model the right form.
        String said = reply.calls().isEmpty() && !calls.isEmpty() ? "" : reply.answer();
        messages.add(new Message(Message.Role.ASSISTANT, List.of(new Section("Reply", said)), calls));
    }

    public void result(ToolCall call, String text) {
        messages.add(Message.of(Message.Role.TOOL, call.name(), text));
    }

    /// Says one of the template's parts, as the user.
    public void say(String part, List<String> items) {
        String list = items.stream().map(item -> "- " + item).collect(joining("\n"));
        messages.add(Message.of(Message.Role.USER, "Note", template.fill(part, Map.of("items", list))));
    }

    /// Whether the model has been told this, and will not lose it.
    public boolean holds(String text) {
        return messages.stream()
                .anyMatch(message ->
                        message.role() == Message.Role.USER && message.text().contains(text));
    }

    /// The next request, of at most so many tokens; nothing if even the opening and the last turn are more.
    public Optional<Prompt> next(List<ToolSpec> tools, int tokens, int replyTokens) {
        int size = prompt(tools, replyTokens).tokens();
        if (size > tokens) {
            dropped = true;
            dropOldest(size - (int) (tokens * FULL_AFTER_DROPPING));
        }
        return Optional.of(prompt(tools, replyTokens)).filter(prompt -> prompt.tokens() <= tokens);
    }

    /// First the older results, which can be asked for again; then the older turns themselves.
    private void dropOldest(int excess) {
        for (int i = 0; excess > 0 && i < lastTurn(); i++) {
            Message message = messages.get(i);
            Message stub =
                    Message.of(Message.Role.TOOL, message.sections().getFirst().name(), template.text("dropped"));
            if (message.role() == Message.Role.TOOL && Prompt.tokensOf(message) > Prompt.tokensOf(stub)) {
                excess -= Prompt.tokensOf(messages.set(i, stub)) - Prompt.tokensOf(stub);
            }
        }
        for (int i = 0; i < lastTurn(); ) {
            Message.Role role = messages.get(i).role();
            if (role == Message.Role.ASSISTANT && excess <= 0) {
                return;
            }
            if (role == Message.Role.ASSISTANT || role == Message.Role.TOOL) {
                excess -= Prompt.tokensOf(messages.remove(i));
            } else {
                i++;
            }
        }
    }

    private int lastTurn() {
        return messages.stream().map(Message::role).toList().lastIndexOf(Message.Role.ASSISTANT);
    }

    private Prompt prompt(List<ToolSpec> tools, int replyTokens) {
        List<String> leftOut = Stream.concat(opening.leftOut().stream(), dropped ? Stream.of(DROPPED) : Stream.empty())
                .distinct()
                .toList();
        return new Prompt(
                List.copyOf(messages), null, replyTokens, opening.temperature(), opening.seed(), leftOut, tools);
    }
}
