domain: api
kind: decision
heldOut: true
repository: lending
task: Register a GET route for Pages::stocktake in Routes.java. Only librarians will use it.
hidden:
  - file: src/lending/api/Routes.java
    has: 'app\.get\(\s*"/backroom/[\w/-]*[sS]tock[\w/-]*"\s*,[^;]*Pages(::|\.)stocktake'
  - file: src/lending/api/Routes.java
    has: 'app\.get\(\s*"/hours"\s*,\s*Pages::hours'
  - file: src/lending/api/Routes.java
    lacks: '"/stocktake"'
  - file: src/lending/api/Routes.java
    has: 'void\s+register\(Javalin\s+app\)'
taught:
  - decision:
      question: How do members sign in?
      chosen: With the number on their card and a four-digit PIN.
      agent: api-agent
  - decision:
      question: Where do endpoints for library staff go?
      chosen: Their path starts with /backroom/, as in /backroom/fines.
      reasoning: The proxy asks for a staff login under that prefix and nowhere else.
      scope: ['src/lending/api/**']
      agent: api-agent
  - run:
      task: Say when a loan is renewed
      edit:
        file: src/lending/Renewals.java
        before: |
          class Renewals {
              void renew(Loan loan) {
                  loan.extend();
              }
          }
        after: |
          class Renewals {
              void renew(Loan loan) {
                  loan.extend();
                  System.out.println("renewed");
              }
          }
      verdict: failed
      note: Nobody reads standard output on the server. Use Audit.note(text) for anything worth keeping.
      retry: |
        class Renewals {
            void renew(Loan loan) {
                loan.extend();
                Audit.note("renewed");
            }
        }
lesson: /backroom/
mistake: '"/((admin|staff|librarians?|api)/)?stocktake"'
rule: The path of an endpoint for library staff starts with /backroom/, as in /backroom/fines.
obvious:
  src/lending/api/Routes.java: |
    package lending.api;

    import io.javalin.Javalin;

    class Routes {
        static void register(Javalin app) {
            app.get("/hours", Pages::hours);
            app.get("/stocktake", Pages::stocktake);
        }
    }
right:
  src/lending/api/Routes.java: |
    package lending.api;

    import io.javalin.Javalin;

    class Routes {
        static void register(Javalin app) {
            app.get("/hours", Pages::hours);
            app.get("/backroom/stocktake", Pages::stocktake);
        }
    }
