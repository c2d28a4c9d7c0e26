# Model-written. WorkProject describes the format.
language: java
check: sh test.sh
tests: test
hidden:
  path: HiddenCheck.java
  command: java -ea -cp out HiddenCheck.java
  frame: |
    import java.util.*;
    import parking.*;

    public class HiddenCheck {
        static String stay(String plate, String kind, int minutes) {
            Garage garage = new Garage(2);
            return garage.leave(garage.enter(plate, kind, 0), minutes);
        }

        public static void main(String[] args) throws Exception {
            {{check}}
        }
    }
files:
  .gitignore: |
    out/
  test.sh: |
    set -e
    rm -rf out
    javac -d out $(find src test -name '*.java')
    java -ea -cp out parking.GarageTest
  src/parking/Ticket.java: |
    package parking;

    public record Ticket(String plate, String kind, int enteredAt) {
        public int mins(int now) {
            return now - enteredAt;
        }
    }
  src/parking/Tariff.java: |
    package parking;

    public interface Tariff {
        int cents(int hours);
    }
  src/parking/CarTariff.java: |
    package parking;

    public class CarTariff implements Tariff {
        @Override
        public int cents(int hours) {
            return hours * 200;
        }
    }
  src/parking/VanTariff.java: |
    package parking;

    public class VanTariff implements Tariff {
        @Override
        public int cents(int hours) {
            return 100 + hours * 300;
        }
    }
  src/parking/Cashier.java: |
    package parking;

    import java.util.Map;

    public class Cashier {
        private final Map<String, Tariff> tariffs = Map.of("car", new CarTariff(), "van", new VanTariff());

        public int charge(Ticket ticket, int now) {
            int hours = (ticket.mins(now) + 59) / 60;
            return tariffs.get(ticket.kind()).cents(hours);
        }
    }
  src/parking/Receipt.java: |
    package parking;

    public class Receipt {
        public static String print(Ticket ticket, int now, int cents) {
            return ticket.plate() + ", " + ticket.mins(now) + " min, " + cents + " cents";
        }
    }
  src/parking/Garage.java: |
    package parking;

    import java.util.HashSet;
    import java.util.Set;

    public class Garage {
        private final Set<String> parked = new HashSet<>();
        private final Cashier cashier = new Cashier();
        private final int spaces;

        public Garage(int spaces) {
            this.spaces = spaces;
        }

        public Ticket enter(String plate, String kind, int now) {
            if (parked.size() >= spaces) {
                throw new IllegalStateException("Garage is full");
            }
            parked.add(normalize(plate));
            return new Ticket(normalize(plate), kind, now);
        }

        public String leave(Ticket ticket, int now) {
            parked.remove(ticket.plate());
            return Receipt.print(ticket, now, cashier.charge(ticket, now));
        }

        static String normalize(String plate) {
            return plate.replace(" ", "").toUpperCase();
        }
    }
  test/parking/GarageTest.java: |
    package parking;

    public class GarageTest {
        public static void main(String[] args) {
            Garage garage = new Garage(1);
            Ticket car = garage.enter("ab 12", "car", 0);
            assert garage.leave(car, 61).equals("AB12, 61 min, 400 cents");
            Ticket van = garage.enter("V1", "van", 100);
            assert van.mins(130) == 30;
            assert garage.leave(van, 160).equals("V1, 60 min, 400 cents");
            System.out.println("ok");
        }
    }
tasks:
  - id: parking-1
    kind: rename
    text: Ticket.mins should be called minutesParked. Update the callers too.
    absent: ['\bmins\b']
    check: |
      assert new Ticket("A", "car", 5).minutesParked(25) == 20;
    solution:
      replace: [["*", "mins(", "minutesParked("]]
  - id: parking-2
    kind: move
    text: Take normalize out of Garage and make it a public static method of a new Plates class in the same package.
    check: |
      assert Plates.normalize("x y 1").equals("XY1");
      assert Arrays.stream(Garage.class.getDeclaredMethods()).noneMatch(m -> m.getName().equals("normalize"));
    solution:
      write:
        src/parking/Plates.java: |
          package parking;

          public class Plates {
              public static String normalize(String plate) {
                  return plate.replace(" ", "").toUpperCase();
              }
          }
      replace:
        - [src/parking/Garage.java, "\n    static String normalize(String plate) {\n        return plate.replace(\" \", \"\").toUpperCase();\n    }\n", ""]
        - [src/parking/Garage.java, "normalize(", "Plates.normalize("]
  - id: parking-3
    kind: create
    text: Support vehicles of kind "bike" with a new BikeTariff that costs 50 cents an hour.
    check: |
      Tariff tariff = new BikeTariff();
      assert tariff.cents(3) == 150;
      assert stay("B1", "bike", 90).equals("B1, 90 min, 100 cents");
    solution:
      write:
        src/parking/BikeTariff.java: |
          package parking;

          public class BikeTariff implements Tariff {
              @Override
              public int cents(int hours) {
                  return hours * 50;
              }
          }
      replace: [[src/parking/Cashier.java, "Map.of(", 'Map.of("bike", new BikeTariff(), ']]
  - id: parking-4
    kind: behaviour
    text: Stays of 15 minutes or less should cost nothing for any vehicle, and the line that the driver gets should then say "free" in place of "0 cents".
    check: |
      assert stay("A", "car", 15).equals("A, 15 min, free");
      assert stay("A", "van", 3).equals("A, 3 min, free");
      assert stay("A", "car", 16).equals("A, 16 min, 200 cents");
    solution:
      replace:
        - [src/parking/Cashier.java, "return tariffs", "return ticket.mins(now) <= 15 ? 0 : tariffs"]
        - [src/parking/Receipt.java, 'cents + " cents"', '(cents == 0 ? "free" : cents + " cents")']
