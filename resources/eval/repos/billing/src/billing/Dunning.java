package billing;

public class Dunning {
    public boolean needsReminder(int daysLate) {
        return daysLate > 14;
    }
}
