package dev.precedent.testing;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// HTTP over bare sockets, one request to a connection. Unlike the JDK's server, it lets a test break off a reply
/// anywhere, and see a client hang up.
public final class LoopbackServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Logger LOG = LoggerFactory.getLogger(LoopbackServer.class);

    /// Answers one request. The connection closes when it returns.
    @FunctionalInterface
    public interface Handler {
        void serve(Call call) throws IOException;
    }

    private final ServerSocket listener;
    private final Thread acceptor;
    private final Set<Socket> connections = ConcurrentHashMap.newKeySet();

    public LoopbackServer(Handler handler) {
        try {
            listener = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        acceptor = Thread.startVirtualThread(() -> accept(handler));
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + listener.getLocalPort());
    }

    public int openConnections() {
        return connections.size();
    }

    @Override
    public void close() {
        try {
            listener.close();
            // The port stays open until the thread that waits on it has woken.
            acceptor.join();
            for (Socket connection : connections) {
                connection.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void accept(Handler handler) {
        try {
            while (true) {
                Socket connection = listener.accept();
                connections.add(connection);
                Thread.startVirtualThread(() -> serve(connection, handler));
            }
        } catch (IOException e) {
            LOG.debug("Closed", e);
        }
    }

    private void serve(Socket connection, Handler handler) {
        try (connection) {
            connection.setTcpNoDelay(true);
            handler.serve(new Call(connection));
        } catch (IOException e) {
            LOG.debug("The client left", e);
        } finally {
            connections.remove(connection);
        }
    }

    /// One request, and the means to answer it.
    public static final class Call {
        private final InputStream in;
        private final OutputStream out;
        private final String[] requestLine;
        private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private final byte[] body;
        private boolean streaming;

        private Call(Socket connection) throws IOException {
            in = new BufferedInputStream(connection.getInputStream());
            out = connection.getOutputStream();
            requestLine = readLine().split(" ", 3);
            for (String line = readLine(); !line.isEmpty(); line = readLine()) {
                String[] header = line.split(":", 2);
                headers.put(header[0], header[1].strip());
            }
            body = in.readNBytes(header("Content-Length").map(Integer::parseInt).orElse(0));
        }

        public String method() {
            return requestLine[0];
        }

        public String path() {
            return requestLine[1];
        }

        public Optional<String> header(String name) {
            return Optional.ofNullable(headers.get(name));
        }

        public byte[] body() {
            return body.clone();
        }

        public void json(int status, Object value) throws IOException {
            bytes(status, JSON.writeValueAsBytes(value));
        }

        public void bytes(int status, byte[] content) throws IOException {
            begin(status, "Content-Length: " + content.length);
            write(content);
        }

        public void begin(int status, String header) throws IOException {
            write("HTTP/1.1 " + status + " Scripted\r\nConnection: close\r\n" + header + "\r\n\r\n");
        }

        public void write(byte[] content) throws IOException {
            out.write(content);
        }

        /// Streams one line of JSON under status 200.
        public void line(Object value) throws IOException {
            if (!streaming) {
                streaming = true;
                begin(200, "Transfer-Encoding: chunked");
            }
            String line = JSON.writeValueAsString(value) + "\n";
            write(Integer.toHexString(line.getBytes(StandardCharsets.UTF_8).length) + "\r\n" + line + "\r\n");
        }

        /// Ends a stream in good order.
        public void end() throws IOException {
            write("0\r\n\r\n");
        }

        public void awaitHangUp() throws IOException {
            in.transferTo(OutputStream.nullOutputStream());
        }

        private void write(String text) throws IOException {
            write(text.getBytes(StandardCharsets.UTF_8));
        }

        private String readLine() throws IOException {
            var line = new StringBuilder();
            for (int c = in.read(); c != '\n'; c = in.read()) {
                if (c < 0) {
                    throw new IOException("The request ended early");
                }
                line.append((char) c);
            }
            return line.toString().strip();
        }
    }
}
