package billing;

import java.math.*;

public class Vat {
    public static BigDecimal on(BigDecimal net, BigDecimal rate) {
        return net.multiply(rate);
    }
}
