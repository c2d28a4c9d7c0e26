package billing;

import java.time.LocalDate;

public record Invoice(String number, LocalDate dueDate) {
    public String title() {
        return "Invoice " + number;
    }
}
