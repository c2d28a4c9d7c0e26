package lending;

import java.util.*;

public record Reservation(String id, String isbn) {
    public static Reservation create(String isbn) {
        return new Reservation("", isbn);
    }
}
