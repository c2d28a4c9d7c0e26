package dev.precedent.benchmark;

import static java.util.stream.Collectors.joining;

import dev.precedent.engine.api.Runs;
import dev.precedent.engine.api.Session;
import dev.precedent.model.knowledge.Statement;
import dev.precedent.model.run.Run;
import dev.precedent.model.run.RunRequest;
import dev.precedent.model.run.RunStatus;
import dev.precedent.testing.ScriptedAgents;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestRepo;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A made-up project of any size: its files, decisions and tasks. The same number always gives the same text.
///
/// All of it is written with a few hundred words. That is hard on recall, since a task matches thousands of decisions.
final class Shop {
    /// Every decision pairs one of so many questions with one of so many choices.
    static final int PHRASES = 1_000;

    private static final int FUNCTIONS_IN_A_FILE = 15;
    private static final List<String> PARTS = words("""
            dialog invoice account search upload report chart profile checkout queue basket banner sidebar calendar
            coupon wishlist review catalog receipt shipment refund warehouse supplier newsletter dashboard tooltip
            gallery inbox login payment address voucher subscription stock ticket survey timeline toolbar wizard footer
            """);
    private static final List<String> ASPECTS = words("""
            padding colour caching retries logging naming paging validation storage layout spacing typography animation
            translation sorting filtering permissions timeouts errors focus shadows borders routing metrics corners
            """);
    private static final List<String> MEANS = words("""
            token helper hook service reducer gateway schema mixin adapter selector middleware variable factory
            provider context client decorator registry store template worker listener formatter constant wrapper
            """);
    private static final List<String> QUESTIONS = List.of(
            "How do we handle %s in the %s?",
            "Where does the %2$s get its %1$s from?",
            "What decides the %s of the %s page?",
            "Who owns %s when the %s changes?");
    private static final List<String> CHOICES = List.of(
            "Use the shared %s of the %s, never a local copy",
            "Always go through a %s that the %s module exports",
            "Keep one %s for each %s and cover it with a test",
            "Take it from the %s, as the %s already does");

    private Shop() {}

    /// Commits modules and stylesheets until the repository has so many files.
    static void stock(TestRepo repo, int files) {
        PARTS.forEach(part -> repo.write("styles/" + part + ".scss", TestApp.ORIGINAL));
        int missing = files - PARTS.size() - (int) repo.git("ls-files").lines().count();
        for (int number = 0; number < missing; number++) {
            repo.write(path(number), module(new Random(number)));
        }
        repo.commit("Stock the shop");
    }

    /// Has the scripted model advise something new each time, as a real one would, and make a change that passes.
    static void script(TestApp app) {
        var calls = new AtomicInteger();
        app.ollama.answer(chat -> ScriptedAgents.isEdit(chat)
                ? app.agents.edit(TestApp.ROUNDED).apply(chat)
                : app.agents.fill("chosen", choice(calls.incrementAndGet())).apply(chat));
    }

    /// No two of the first million are the same.
    static Statement decision(int number) {
        int question = number % PHRASES;
        return new Statement(
                nth(QUESTIONS, question / 3).formatted(aspect(question), part(question)),
                choice(question * 37 + number / PHRASES),
                "Agreed in review " + number + ".");
    }

    /// The tasks of the short rules, which are about much else, and as many that are about the shop.
    static List<String> tasks() {
        List<String> others = Lesson.all().stream()
                .flatMap(lesson -> Stream.of(lesson.task(), lesson.otherTask()))
                .toList();
        return Stream.concat(
                        others.stream(),
                        IntStream.range(0, others.size())
                                .mapToObj(n -> "Change the %s of the %s".formatted(aspect(n * 9), part(n * 9))))
                .toList();
    }

    /// One decision in four has a scope, of which there are about a thousand: a folder, one within it, or a stylesheet.
    static List<String> scope(int number) {
        int place = number / 4;
        if (number % 4 != 0) {
            return List.of();
        }
        return List.of(
                switch (place % 7) {
                    case 0 -> "src/%s/**/*.{js,jsx}".formatted(part(place));
                    case 1 -> "styles/%s.scss".formatted(part(place));
                    default -> "src/%s/%s/**".formatted(part(place), aspect(place));
                });
    }

    static String path(int number) {
        return "src/%s/%s/%s%d.js".formatted(part(number), aspect(number), nth(MEANS, number / 7), number);
    }

    /// Takes a task that names no file through the whole pipeline.
    static Run run(Session session, int number) {
        String task = "Round the corners of the %s in its styles, for ticket %d".formatted(part(number), number);
        Runs runs = session.runs();
        Run run = runs.await(runs.start(RunRequest.of(task, "cli")).runId(), TestApp.PATIENCE);
        if (run.summary().status() != RunStatus.VERIFIED) {
            throw new IllegalStateException("A run was not verified: " + run.summary());
        }
        return run;
    }

    static String choice(int number) {
        int phrase = number % PHRASES;
        return nth(CHOICES, phrase / 3).formatted(nth(MEANS, phrase / PARTS.size()), part(phrase));
    }

    private static String module(Random random) {
        return Stream.generate(() -> """
                        // Works out the %1$s of a %2$s.
                        export function %2$s_%1$s_%4$d(%3$s, options) {
                          const value = %3$s.read('%1$s', options);
                          return value ?? options.%2$s;
                        }
                        """.formatted(
                                nth(ASPECTS, random.nextInt()),
                                nth(PARTS, random.nextInt()),
                                nth(MEANS, random.nextInt()),
                                random.nextInt(20_000)))
                .limit(FUNCTIONS_IN_A_FILE)
                .collect(joining("\n"));
    }

    private static String part(int number) {
        return nth(PARTS, number);
    }

    private static String aspect(int number) {
        return nth(ASPECTS, number / PARTS.size());
    }

    private static String nth(List<String> choices, int number) {
        return choices.get(Math.floorMod(number, choices.size()));
    }

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }
}
