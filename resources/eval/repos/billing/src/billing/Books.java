package billing;

import java.time.LocalDate;
import java.time.ZoneId;

public final class Books {
    private static final ZoneId HEAD_OFFICE = ZoneId.of("Europe/Lisbon");

    public static LocalDate today() {
        return LocalDate.now(HEAD_OFFICE);
    }
}
