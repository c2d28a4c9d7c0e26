package dev.precedent.syntax;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.precedent.model.code.Piece;
import dev.precedent.model.code.Snippet;
import dev.precedent.model.code.Tree;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/// Parses a line out of its file, by trying it in the places where such a line could stand.
final class Snippets {
    private static final String HERE = "…";
    private static final Pattern LEADING_CLOSERS = Pattern.compile("^[\\s)\\]}]+");

    private Snippets() {}

    static Snippet of(String code, Family family, Function<String, Tree> parse) {
        String lines = LEADING_CLOSERS.matcher(code).replaceFirst("").stripTrailing();
        String closed = lines + closers(parse.apply(lines));
        Snippet best = null;
        for (String place : places(family)) {
            int start = place.indexOf(HERE);
            Tree tree = parse.apply(place.substring(0, start) + closed + "\n" + place.substring(start + 1));
            if (best == null || tree.flaws() < best.tree().flaws()) {
                best = new Snippet(tree, start, start + lines.length(), start + closed.length());
            }
            if (tree.flaws() == 0) {
                break;
            }
        }
        return requireNonNull(best);
    }

    /// For the brackets that the line leaves open.
    private static String closers(Tree tree) {
        var open = new ArrayDeque<Character>();
        for (Piece token : tree.tokens()) {
            if (token.opens()) {
                open.push(")]}".charAt("([{".indexOf(tree.text().charAt(token.end() - 1))));
            } else if (token.closes() && !open.isEmpty()) {
                open.pop();
            }
        }
        return open.isEmpty() ? "" : "\n" + open.stream().map(String::valueOf).collect(joining());
    }

    private static List<String> places(Family family) {
        return switch (family) {
            case SCRIPT ->
                List.of(
                        "…",
                        "…{}",
                        "x = {…}",
                        "class A {…}",
                        "try {} …",
                        "if (a) {} …",
                        "switch (a) {…}",
                        "function f(…) {}",
                        "x …",
                        "…class A {}",
                        "<a …/>");
            case PYTHON ->
                List.of(
                        "…",
                        "… pass",
                        "try: pass\n…",
                        "try: pass\n… pass",
                        "if a: pass\n… pass",
                        "…def f(): pass",
                        "f(…)",
                        "{…}",
                        "(x …)");
            case JAVA ->
                List.of(
                        "class A { void f() {…}}",
                        "class A { void f() {…;}}",
                        "class A {…}",
                        "…",
                        "class A {…int a;}",
                        "class A { void f() { try {} …}}",
                        "class A { void f() { if (a) {} …}}",
                        "class A { void f() { x …;}}");
            case GO -> List.of("package a\nfunc f() {\n…}\n", "package a\n…");
            case RUST -> List.of("fn f() {…}", "…", "…struct A;");
            case STYLE -> List.of("a {…}", "a {…;}", "…", "…{}", "a { b: …;}");
            case PAGE, DATA -> List.of("…", "{…}");
        };
    }
}
