package dev.precedent.faults;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.knowledge.Decision;
import dev.precedent.model.knowledge.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/// Imports files of new decisions, each large enough to take two writes.
final class Importing implements Work {
    static final int ROWS = 110;

    private final Developer developer;
    private final Watcher window;
    private final Random random;
    private final List<String> acknowledged = new ArrayList<>();
    private List<String> inHand = List.of();

    Importing(Developer developer, Watcher window, Random random) {
        this.developer = developer;
        this.window = window;
        this.random = random;
    }

    @Override
    public void step() {
        inHand = Stream.generate(() -> Work.words(random)).limit(ROWS).toList();
        send();
    }

    @Override
    public void recover() {
        if (!inHand.isEmpty()) {
            send();
        }
    }

    @Override
    public int audit() {
        assertThat(window.decisions().stream()
                        .map(Decision::origin)
                        .filter(origin -> origin.source().kind() == Source.Kind.IMPORT
                                && origin.author().equals(developer.name()))
                        .map(origin -> origin.source().ref())
                        .sorted())
                .as("The imported rows")
                .isEqualTo(acknowledged.stream().sorted().toList());
        return acknowledged.size();
    }

    private void send() {
        String file = "imports/%d.jsonl".formatted(acknowledged.size());
        developer
                .repo()
                .write(
                        file,
                        inHand.stream()
                                .map(words -> "{\"question\": \"%s?\", \"chosen\": \"%s\", \"ref\": \"%s\"}\n"
                                        .formatted(words, words, words))
                                .collect(joining()));
        developer.app().order("import", developer.repo().root().resolve(file));
        developer.repo().delete(file);
        acknowledged.addAll(inHand);
        inHand = List.of();
    }
}
