package dev.precedent.mongo;

import dev.precedent.model.ProjectId;
import dev.precedent.model.run.RecordedEvent;
import java.util.List;

/// Stores many events with one wait for the disk. The change stream still carries each by itself.
public record EventBatches(Database database, ProjectId project) {
    public void append(List<RecordedEvent> events) {
        Await.done(database.documents(Schema.EVENTS)
                .insertMany(events.stream()
                        .map(event -> EventDocuments.write(event, project))
                        .toList()));
    }
}
