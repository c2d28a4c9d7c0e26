package lending;

import java.util.Comparator;

final class Shelf {
    static final Comparator<String> ORDER =
            Comparator.comparing(text -> text.toLowerCase().replaceFirst("^(the|an?) ", ""));
}
