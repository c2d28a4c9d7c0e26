package billing.api;

import java.net.URI;
import java.net.http.HttpRequest;

class ExchangeRateClient {
    HttpRequest latest(URI provider) {
        return HttpRequest.newBuilder(provider)
            .header("Accept", "application/json")
            .build();
    }
}
