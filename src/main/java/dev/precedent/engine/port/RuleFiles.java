package dev.precedent.engine.port;

import dev.precedent.model.ProjectId;
import dev.precedent.model.knowledge.Catch;
import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.model.turn.RuleCard;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/// Rules outside the database: the repository's own file, and the copy of the store's guards that `check` reads.
public interface RuleFiles {
    /// The text of the repository's [SharedRule#FILE], or nothing if it has none.
    Optional<String> ownText();

    /// The text of a file that a person names.
    Optional<String> textOf(Path file);

    /// The rules in a text.
    ///
    /// @param name the file's, for messages
    /// @throws PrecedentException as bad input that names the line
    List<SharedRule> parse(String name, String text);

    /// Leaves the entries that are there already and unchanged as they were written, with their comments.
    void write(Path file, List<SharedRule> rules);

    /// Replaces the copy of a project's guarded rules, and ties the marks of a checkout to it.
    ///
    /// @param current asked under a lock, so that a slower process cannot put back an older state
    void publish(ProjectId project, List<String> marks, Supplier<List<Decision>> current);

    /// Likewise, for the rules that hooks hand out. `current` is given those that were there.
    void publishCards(ProjectId project, UnaryOperator<List<RuleCard>> current);

    /// Best first.
    List<RuleCard> cards(ProjectId project);

    /// The project that was last opened under one of these marks.
    Optional<ProjectId> projectOf(List<String> marks);

    /// The guarded rules of all projects, and of this one if there is one.
    List<SharedRule> published(Optional<ProjectId> project);

    /// The repository's file as the store last took it in, or an empty string.
    String lastFollowed(ProjectId project);

    void noteFollowed(ProjectId project, String text);

    /// Keeps catches until the project is next opened.
    void noteCatches(ProjectId project, List<Catch> catches);

    /// Hands over those that are kept, and forgets them once that has returned.
    void drainCatches(ProjectId project, Consumer<List<Catch>> taker);
}
