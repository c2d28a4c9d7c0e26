package dev.precedent.server.http;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.server.Requests;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/// Stands before the routes, the feed and MCP alike, and lets through only the user's own programs.
final class Gate extends Handler.Wrapper {
    /// Any port will do, so that a tunnel works. It is the name that gives away a site that was rebound to loopback.
    private static final String LOOPBACK = "(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d{1,5})?";

    private static final Pattern HOST = Pattern.compile(LOOPBACK, Pattern.CASE_INSENSITIVE);
    private static final Pattern ORIGIN = Pattern.compile("https?://" + LOOPBACK, Pattern.CASE_INSENSITIVE);
    private static final Pattern BEARER = Pattern.compile("Bearer +(\\S+)", Pattern.CASE_INSENSITIVE);

    private final Token token;

    Gate(Token token) {
        this.token = token;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        Optional<Problem> refusal = refusal(request);
        if (refusal.isEmpty()) {
            return super.handle(request, response, done);
        }
        if (refusal.get().status() == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
        }
        // Simple clients write their whole body before they read, and would see a broken pipe in place of the reason.
        refusal.get().send(response, Callback.from(() -> Content.Source.consumeAll(request, done), done::failed));
        return true;
    }

    private Optional<Problem> refusal(Request request) {
        HttpFields headers = request.getHeaders();
        if (!HOST.matcher(requireNonNullElse(headers.get(HttpHeader.HOST), "")).matches()) {
            return refused(HttpStatus.FORBIDDEN_403, "The Host must be 127.0.0.1 or localhost.");
        }
        if (!headers.getValuesList(HttpHeader.ORIGIN).stream().allMatch(ORIGIN.asMatchPredicate())) {
            return refused(HttpStatus.FORBIDDEN_403, "Pages from other sites may not call Precedent.");
        }
        if (offered(request).filter(this::isToken).isEmpty()) {
            return refused(
                    HttpStatus.UNAUTHORIZED_401,
                    "Send \"Authorization: Bearer TOKEN\", with the token from secrets/%s in the data folder."
                            .formatted(token.file().getFileName()));
        }
        if (request.getLength() > Requests.LIMIT) {
            return refused(HttpStatus.PAYLOAD_TOO_LARGE_413, Requests.TOO_LARGE);
        }
        return Optional.empty();
    }

    /// The standard WebSocket API can send no header, so the feed also takes the token in its query.
    private static Optional<String> offered(Request request) {
        return Optional.ofNullable(request.getHeaders().get(HttpHeader.AUTHORIZATION))
                .map(BEARER::matcher)
                .filter(Matcher::matches)
                .map(bearer -> bearer.group(1))
                .or(() -> EventFeed.PATH.equals(Request.getPathInContext(request))
                        ? Optional.ofNullable(
                                Request.extractQueryParameters(request).getValue("access_token"))
                        : Optional.empty());
    }

    private boolean isToken(String offered) {
        return MessageDigest.isEqual(
                token.value().getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    private static Optional<Problem> refused(int status, String detail) {
        return Optional.of(Problem.of(status, detail));
    }
}
