package dev.precedent.model.run;

import dev.precedent.model.PrecedentException;
import dev.precedent.model.Words;
import dev.precedent.model.knowledge.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/// What a person does to a run's change by hand. It becomes a follow-up that calls no model.
public sealed interface TouchUp {
    /// The client of such a follow-up.
    String CLIENT = "by hand";

    /// The follow-up's task.
    String inWords();

    /// Gives a file another text.
    ///
    /// @param seen the text that the person started from
    record Rewrite(String path, String seen, String text) implements TouchUp {
        /// Puts other lines, or none, in place of some.
        public static Rewrite of(Note.Line at, String seen, String replacement) {
            var lines = new ArrayList<>(List.of(seen.split("\n", -1)));
            lines.subList(at.number() - 1, at.last()).clear();
            lines.addAll(at.number() - 1, replacement.isEmpty() ? List.of() : List.of(replacement.split("\n", -1)));
            return new Rewrite(at.path(), seen, String.join("\n", lines));
        }

        /// Refuses a file that is not the one that was edited.
        public void requireOn(Optional<String> now) {
            if (!now.equals(Optional.of(seen))) {
                throw PrecedentException.conflict("%s has changed since you began to edit it.".formatted(path));
            }
        }

        @Override
        public String inWords() {
            return "Mend " + path;
        }
    }

    /// Takes files out of a change that is not applied.
    record LeaveOut(List<String> paths) implements TouchUp {
        @Override
        public String inWords() {
            return "Leave out " + Words.shorten(String.join(", ", paths), 400);
        }
    }
}
