package dev.precedent.services;

import dev.precedent.model.PrecedentException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Optional;

/// TCP ports on the loopback address.
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";
    private static final int CONNECT_MILLIS = 1_000;

    private Ports() {}

    /// Whether something accepts connections on the port.
    public static boolean answers(int port) {
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port), CONNECT_MILLIS);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /// The preferred port if it is free, else any that is. 0 prefers none.
    static int free(int preferred) {
        return bind(preferred)
                .or(() -> bind(0))
                .orElseThrow(() -> PrecedentException.unavailable(
                        "No port can be opened on " + LOOPBACK + ". Check that the loopback interface is up."));
    }

    static boolean isFree(int port) {
        return bind(port).isPresent();
    }

    private static Optional<Integer> bind(int port) {
        try (var socket = new ServerSocket(port, 1, InetAddress.ofLiteral(LOOPBACK))) {
            return Optional.of(socket.getLocalPort());
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
