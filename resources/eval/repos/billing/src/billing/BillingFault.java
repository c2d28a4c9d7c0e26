package billing;

public class BillingFault extends RuntimeException {
    public BillingFault(String message) {
        super(message);
    }
}
