package dev.precedent.engine.docs;

import java.util.List;

/// Long docs for tests and benchmarks, in which every section differs.
public final class Guides {
    private static final List<String> TOPICS = List.of(
            "Release notes",
            "Database migrations",
            "Feature flags",
            "Log retention",
            "Translation files",
            "Build caching",
            "Code review",
            "Dependency updates",
            "Backups",
            "On-call handover",
            "Test fixtures",
            "Queue workers");
    private static final List<String> ADVICE = List.of(
            "are written down by the team that owns them before the work starts",
            "get a second reviewer whenever they touch more than one service",
            "are tried on the staging cluster for a full day first",
            "must be reversible, and the way back is rehearsed every quarter",
            "are listed in the weekly report together with their open risks");

    private Guides() {}

    public static String filler(int firstSection, int bytes) {
        var text = new StringBuilder();
        for (int section = firstSection; text.length() < bytes; section++) {
            String topic = TOPICS.get(section % TOPICS.size());
            text.append("## %s, part %d\n\n".formatted(topic, section));
            for (int sentence = 0; sentence < 3; sentence++) {
                text.append("%s %s.\n".formatted(topic, ADVICE.get((section + sentence) % ADVICE.size())));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
