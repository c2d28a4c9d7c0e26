package dev.precedent.server.mcp;

import dev.precedent.server.Requests;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/// Stands before the SDK's servlet, and answers what [ClientMessage] refuses as the stdio server does.
final class MessageFilter extends HttpServlet {
    private static final long serialVersionUID = 1L;

    private final HttpServlet sdk;

    MessageFilter(HttpServlet sdk) {
        this.sdk = sdk;
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        if (!request.getMethod().equals("POST")) {
            sdk.service(request, response);
            return;
        }
        byte[] body = request.getInputStream().readNBytes(Requests.LIMIT + 1);
        if (body.length > Requests.LIMIT) {
            response.sendError(HttpServletResponse.SC_REQUEST_ENTITY_TOO_LARGE);
        } else if (ClientMessage.read(body) instanceof ClientMessage.Refused refused) {
            // Clients match an error to its request only under a status of success.
            boolean answersRequest = refused.code() == ErrorCodes.INVALID_PARAMS;
            response.setStatus(answersRequest ? HttpServletResponse.SC_OK : HttpServletResponse.SC_BAD_REQUEST);
            response.setContentType("application/json");
            response.getOutputStream().write(Wire.JSON.writeValueAsBytes(refused.reply()));
        } else {
            sdk.service(withBody(request, body), response);
        }
    }

    private static HttpServletRequest withBody(HttpServletRequest request, byte[] body) {
        var replay = new Replay(body);
        return new HttpServletRequestWrapper(request) {
            @Override
            public ServletInputStream getInputStream() {
                return replay;
            }
        };
    }

    /// A body that has been read once already.
    private static final class Replay extends ServletInputStream {
        private final ByteArrayInputStream bytes;

        Replay(byte[] body) {
            bytes = new ByteArrayInputStream(body);
        }

        @Override
        public int read() {
            return bytes.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return bytes.read(buffer, offset, length);
        }

        @Override
        public boolean isFinished() {
            return bytes.available() == 0;
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setReadListener(ReadListener listener) {
            throw new IllegalStateException("The body is in memory: read it without a listener");
        }
    }
}
