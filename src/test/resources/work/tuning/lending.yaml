# Model-written. WorkProject describes the format.
language: java
check: sh test.sh
tests: test
hidden:
  path: HiddenCheck.java
  command: java -ea -cp out HiddenCheck.java
  frame: |
    import java.util.*;
    import lending.*;

    public class HiddenCheck {
        public static void main(String[] args) throws Exception {
            Library library = new Library();
            library.add(new Book("1", "Emma"));
            library.add(new Book("2", "Dune"));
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
    java -ea -cp out lending.LibraryTest
  src/lending/Book.java: |
    package lending;

    public record Book(String isbn, String title) {}
  src/lending/Loan.java: |
    package lending;

    public record Loan(Book book, String member, int dueDay) {
        public int daysLate(int today) {
            return Math.max(0, today - dueDay);
        }
    }
  src/lending/BookMgr.java: |
    package lending;

    import java.util.HashMap;
    import java.util.Map;

    public class BookMgr {
        private final Map<String, Book> books = new HashMap<>();

        public void add(Book book) {
            books.put(book.isbn(), book);
        }

        public Book find(String isbn) {
            Book book = books.get(isbn);
            if (book == null) {
                throw new IllegalArgumentException("No such book: " + isbn);
            }
            return book;
        }
    }
  src/lending/LoanDesk.java: |
    package lending;

    import java.util.ArrayList;
    import java.util.List;

    public class LoanDesk {
        private final List<Loan> loans = new ArrayList<>();
        private final BookMgr books;

        public LoanDesk(BookMgr books) {
            this.books = books;
        }

        public Loan lend(String isbn, String member, int today) {
            Loan loan = new Loan(books.find(isbn), member, today + 14);
            loans.add(loan);
            UsageCounter.count("lend");
            return loan;
        }

        public List<Loan> loansOf(String member) {
            return loans.stream().filter(loan -> loan.member().equals(member)).toList();
        }
    }
  src/lending/Fees.java: |
    package lending;

    public class Fees {
        private static final int CENTS_PER_DAY = 25;

        public static int owed(Loan loan, int today) {
            return loan.daysLate(today) * CENTS_PER_DAY;
        }
    }
  src/lending/Money.java: |
    package lending;

    public class Money {
        public static String format(int cents) {
            return String.format("$%d.%02d", cents / 100, cents % 100);
        }
    }
  src/lending/Reminder.java: |
    package lending;

    public class Reminder {
        public static String text(Loan loan, int today) {
            return loan.book().title() + " is overdue: " + Money.format(Fees.owed(loan, today));
        }
    }
  src/lending/UsageCounter.java: |
    package lending;

    import java.util.HashMap;
    import java.util.Map;

    public class UsageCounter {
        private static final Map<String, Integer> COUNTS = new HashMap<>();

        public static void count(String action) {
            COUNTS.merge(action, 1, Integer::sum);
        }
    }
  src/lending/Library.java: |
    package lending;

    public class Library {
        private final BookMgr books = new BookMgr();
        private final LoanDesk desk = new LoanDesk(books);

        public void add(Book book) {
            UsageCounter.count("add");
            books.add(book);
        }

        public Loan borrow(String isbn, String member, int today) {
            return desk.lend(isbn, member, today);
        }

        public String balance(String member, int today) {
            int cents = 0;
            for (Loan loan : desk.loansOf(member)) {
                cents += Fees.owed(loan, today);
            }
            return Money.format(cents);
        }
    }
  test/lending/LibraryTest.java: |
    package lending;

    public class LibraryTest {
        public static void main(String[] args) {
            Library library = new Library();
            library.add(new Book("42", "Ulysses"));
            Loan loan = library.borrow("42", "ann", 1);
            assert loan.dueDay() == 15;
            assert library.balance("ann", 10).equals("$0.00");
            assert library.balance("ann", 19).equals("$1.00");
            assert Reminder.text(loan, 17).equals("Ulysses is overdue: $0.50");
            System.out.println("ok");
        }
    }
tasks:
  - id: lending-drop-counter
    kind: delete
    text: We never read the numbers that UsageCounter collects. Delete the class and its uses.
    absent: [UsageCounter]
    check: |
      assert library.borrow("2", "bo", 0).book().title().equals("Dune");
    solution:
      delete: [src/lending/UsageCounter.java]
      replace:
        - [src/lending/Library.java, "        UsageCounter.count(\"add\");\n", ""]
        - [src/lending/LoanDesk.java, "        UsageCounter.count(\"lend\");\n", ""]
  - id: lending-move-money
    kind: move
    text: Money belongs in a new lending.util package, please move it there.
    check: |
      assert lending.util.Money.format(1205).equals("$12.05");
    solution:
      move: {src/lending/Money.java: src/lending/util/Money.java}
      replace:
        - [src/lending/util/Money.java, "package lending;", "package lending.util;"]
        - [src/lending/Library.java, "public class", "import lending.util.Money;\n\npublic class"]
        - [src/lending/Reminder.java, "public class", "import lending.util.Money;\n\npublic class"]
  - id: lending-rename-catalog
    kind: rename
    text: Rename the BookMgr class to Catalog.
    absent: [BookMgr]
    check: |
      Catalog catalog = new Catalog();
      catalog.add(new Book("3", "Kim"));
      assert new LoanDesk(catalog).lend("3", "bo", 0).book().title().equals("Kim");
    solution:
      move: {src/lending/BookMgr.java: src/lending/Catalog.java}
      replace: [["*", BookMgr, Catalog]]
  - id: lending-thread-period
    kind: thread
    text: The loan period is hard-coded. Add a Library(int loanDays) constructor that sets it, and keep the no-argument constructor at 14 days.
    check: |
      Library quick = new Library(7);
      quick.add(new Book("1", "Emma"));
      assert library.borrow("1", "bo", 3).dueDay() == 17;
      assert quick.borrow("1", "bo", 3).dueDay() == 10;
    solution:
      replace:
        - [src/lending/Library.java, "desk = new LoanDesk(books);", "desk;\n\n    public Library() {\n        this(14);\n    }\n\n    public Library(int loanDays) {\n        desk = new LoanDesk(books, loanDays);\n    }"]
        - [src/lending/LoanDesk.java, "\n    public LoanDesk(BookMgr books) {", "    private final int loanDays;\n\n    public LoanDesk(BookMgr books, int loanDays) {\n        this.loanDays = loanDays;"]
        - [src/lending/LoanDesk.java, "+ 14", "+ loanDays"]
  - id: lending-create-exception
    kind: create
    text: Create an unchecked UnknownBookException in the lending package and throw it, with the same message as now, when an ISBN isn't found.
    check: |
      try {
          library.borrow("9", "bo", 0);
          assert false;
      } catch (UnknownBookException e) {
          assert e.getMessage().equals("No such book: 9");
      }
    solution:
      write:
        src/lending/UnknownBookException.java: |
          package lending;

          public class UnknownBookException extends RuntimeException {
              public UnknownBookException(String message) {
                  super(message);
              }
          }
      replace: [[src/lending/BookMgr.java, IllegalArgumentException, UnknownBookException]]
  - id: lending-cap-fines
    kind: behaviour
    text: Members complain about huge fines. One late book should never cost more than $5.00, in balances and in reminders.
    check: |
      Loan loan = library.borrow("1", "bo", 0);
      library.borrow("2", "bo", 0);
      assert library.balance("bo", 200).equals("$10.00");
      assert library.balance("bo", 33).equals("$9.50");
      assert Reminder.text(loan, 200).equals("Emma is overdue: $5.00");
    solution:
      replace: [[src/lending/Fees.java, "loan.daysLate(today) * CENTS_PER_DAY", "Math.min(500, loan.daysLate(today) * CENTS_PER_DAY)"]]
