package billing.api;

import java.util.Set;

class CardController {
    int delete(Set<String> cards, String id) {
        cards.remove(id);
        return 200;
    }
}
