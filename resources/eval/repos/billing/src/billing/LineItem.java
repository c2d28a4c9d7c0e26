package billing;

public class LineItem {
    final int quantity;

    public LineItem(int quantity) {
        this.quantity = quantity;
    }
}
