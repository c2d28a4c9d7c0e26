package dev.precedent.server.http;

import static io.javalin.http.HandlerType.DELETE;
import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.PUT;

import dev.precedent.engine.api.Hooks;
import dev.precedent.engine.api.Session;
import dev.precedent.engine.shape.McpSettings;
import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.turn.Editor;
import dev.precedent.model.turn.HookStanding;
import io.javalin.http.Context;
import java.util.stream.Stream;

/// The hooks of git and of editors.
record HookRoutes(Session session) {
    private static final String ONE = "/api/hooks/{id}";

    record Edited(String client, String file) {}

    Stream<Route<?>> all() {
        Route.Answer edited = Route.Answer.one(Edited.class);
        return Stream.of(
                Route.plain(
                        GET,
                        "/api/hooks",
                        "Say which editors' hooks are installed, and have called",
                        Route.Answer.many(HookStanding.class),
                        _ -> session.hooks().standings()),
                Route.plain(PUT, ONE, "Install a client's hooks", edited, request -> edit(request, true)),
                Route.plain(DELETE, ONE, "Remove a client's hooks", edited, request -> edit(request, false)));
    }

    private Edited edit(Context request, boolean install) {
        String client = request.pathParam("id");
        Hooks hooks = session.hooks();
        if (client.equals("git")) {
            return new Edited(
                    client,
                    (install
                                    ? hooks.git().install(McpSettings.ownLauncher())
                                    : hooks.git().remove())
                            .toString());
        }
        Editor editor = Words.parse(Editor.class, client)
                .orElseThrow(() -> PrecedentException.notFound("The clients are git, claude-code, codex and cursor."));
        return new Edited(
                client, (install ? hooks.install(editor, McpSettings.ownLauncher()) : hooks.remove(editor)).toString());
    }
}
