package dev.precedent.server.http;

import dev.precedent.engine.shape.Json;
import dev.precedent.model.live.Change;
import dev.precedent.model.live.Follower;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Turns one client's changes into messages, each with the cursor that resumes straight after it.
///
/// One change of the database can give several messages, and the database can resume only between its changes. So a
/// cursor is the database's, and then how many messages past that the client has already had.
final class Relay implements Follower {
    private static final Pattern CURSOR = Pattern.compile("(.*)\\.(\\d{1,3})");

    private final Consumer<String> send;
    private String base;
    private int had;
    private int made;

    record Message(String type, String cursor, Object data) {}

    Relay(String cursor, Consumer<String> send) {
        Matcher parts = CURSOR.matcher(cursor);
        this.base = parts.matches() ? parts.group(1) : cursor;
        this.had = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        this.send = send;
    }

    /// Where the database's stream must resume.
    String base() {
        return base;
    }

    /// Says something that is no part of the stream, and leaves the cursor as it is.
    void mention(Event event) {
        send.accept(Json.write(new Message(event.type(), cursor(), event.data())));
    }

    @Override
    public void changed(Change change, String cursor) {
        List<Event> events = Event.of(change);
        switch (change) {
            case Change.Connection _ -> events.forEach(this::mention);
            case Change.Snapshot _ -> {
                moveTo(cursor);
                events.forEach(this::mention);
            }
            default -> {
                for (Event event : events) {
                    if (++made > had) {
                        had = made;
                        mention(event);
                    }
                }
                if (!cursor.equals(base)) {
                    moveTo(cursor);
                }
            }
        }
    }

    private void moveTo(String cursor) {
        base = cursor;
        had = 0;
        made = 0;
    }

    private String cursor() {
        return had == 0 ? base : base + "." + had;
    }
}
