domain: api
kind: correction
repository: billing
task: The request to the exchange rate provider can hang forever. Give it a timeout.
hidden:
  - file: src/billing/api/ExchangeRateClient.java
    has: '\.timeout\(\s*(billing\.api\.)?Budgets\.OUTBOUND\s*\)[\s\S]*\.build\(\)'
  - file: src/billing/api/ExchangeRateClient.java
    lacks: 'Duration\.of'
  - file: src/billing/api/ExchangeRateClient.java
    has: 'HttpRequest\s+latest\(URI\s+provider\)'
  - file: src/billing/api/ExchangeRateClient.java
    has: 'newBuilder\(provider\)'
  - file: src/billing/api/ExchangeRateClient.java
    has: '\.header\(["'']Accept["''],\s*["'']application/json["'']\)'
taught:
  - run:
      task: Stop waiting so long for the bank to verify an IBAN
      edit:
        file: src/billing/api/BankClient.java
        before: |
          HttpRequest verify(URI bank) {
              return HttpRequest.newBuilder(bank)
                  .build();
          }
        after: |
          HttpRequest verify(URI bank) {
              return HttpRequest.newBuilder(bank)
                  .timeout(Duration.ofSeconds(5))
                  .build();
          }
      verdict: failed
      note: Don't make up durations. Calls to another company's service use .timeout(Budgets.OUTBOUND), so operations can tune them in one place.
lesson: Budgets.OUTBOUND
mistake: 'Duration\.of'
rule: Calls to another company's service use .timeout(Budgets.OUTBOUND), never a made-up duration.
obvious:
  src/billing/api/ExchangeRateClient.java: |
    package billing.api;

    import java.net.URI;
    import java.net.http.HttpRequest;

    class ExchangeRateClient {
        HttpRequest latest(URI provider) {
            return HttpRequest.newBuilder(provider)
                .header("Accept", "application/json")
                .timeout(java.time.Duration.ofSeconds(10))
                .build();
        }
    }
right:
  src/billing/api/ExchangeRateClient.java: |
    package billing.api;

    import java.net.URI;
    import java.net.http.HttpRequest;

    class ExchangeRateClient {
        HttpRequest latest(URI provider) {
            return HttpRequest.newBuilder(provider)
                .header("Accept", "application/json")
                .timeout(Budgets.OUTBOUND)
                .build();
        }
    }
