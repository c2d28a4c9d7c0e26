package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.code.Declaration;
import dev.precedent.model.code.Outline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest {
    private final TreeSitterSyntax syntax = new TreeSitterSyntax();

    /// A declaration is its kind's initial and its name, with `!` if it is hollow. `¶` ends a line.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            a.ts   | import d, {a as b} from 'x';¶export const f = () => { /* ... */ }, n = 1; | I:d I:b F:f! V:n
            a.ts   | class A { x = 1; m() { const y = 1; } }¶interface I { p: 1 }¶enum E { P } | T:A[V:x F:m] T:I[V:p] T:E[V:P]
            a.tsx  | export default function App() { return <a/>; } | F:App
            a.cjs  | const {a, b: c} = require('x');¶exports.f = function () {};¶const o = {k: 1}; | I:a I:c F:f! V:o[K:k]
            a.py   | import a.b¶from x import y as z¶N = 1¶class A:¶  def m(self):¶    'doc'¶    ... | I:a.b I:z V:N T:A[F:m!]
            a.py   | try:¶  import a¶except E:¶  a = None¶def f():¶  import b | I:a V:a F:f
            A.java | import a.B;¶class A { int x, y; A() {} enum E { P; void m() { x(); } } } | I:B T:A[V:x V:y F:A! T:E[V:P F:m]]
            a.go   | package a¶import "x/y"¶type T struct { X int }¶func (t T) M() {}¶var (¶a = 1¶) | I:y T:T[V:X] F:M! V:a
            a.rs   | use a::{b, c as d};¶struct S { x: i8 }¶impl S { fn f() { g() } } | I:b I:d T:S[V:x] T:S[F:f]
            a.css  | @import 'x';¶.a:hover { top: 0 }¶@media print { b {} } | I:x! B:.a:hover[K:top] B:@media print[B:b!]
            a.scss | @use 'x' as y;¶$m: (a: 1) !default;¶@mixin m { top: 0; }¶.a { @include y.z(1); top: 0; } | I:x! V:$m F:m[K:top] B:.a[K:top]
            a.html | <div id="a"><p><form>x</form></p></div><script src="a.js"></script> | B:#a[B:form] B:script
            a.json | {"a": {"b": 1}, "c": [{"d": 1}], "e": {}} | K:a[K:b] K:c[K:d] K:e!
            a.yml  | a:¶  b: 1¶c: 2 | K:a[K:b] K:c
            """)
    void listsDeclarations(String path, String text, String expected) {
        Outline outline = syntax.outline(path, text.replace('¶', '\n') + "\n");
        assertThat(shape(outline.declarations())).isEqualTo(expected);
        assertThat(outline.flaws()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.json            | {¶// c¶"a": 1}        | [2] | true
            a.json            | {"a": 1,¶}            | [2] | true
            a.json            | {}¶{}                 | [2] | true
            tsconfig.app.json | {¶// c¶"a": 1,}       | []  | false
            a.py              | '  a = 1¶  b = 2'     | [1, 2] | false
            a.py              | if a:¶  b¶    c       | [3] | false
            a.py              | def f():¶x = 1        | [1] | false
            a.ts              | let a = 1;¶let = = ;  | [2] | false
            """)
    void findsFlaws(String path, String text, String lines, boolean certain) {
        Outline outline = syntax.outline(path, text.replace('¶', '\n'));
        assertThat(outline.flaws()).hasToString(lines);
        assertThat(outline.certain()).isEqualTo(certain);
    }

    @Test
    void linesHoldTheCommentAndDecoratorsWhateverTheCharacters() {
        Outline outline = syntax.outline(
                "a.py", "s = 'é😀\ud800' # a\rb\n\n# Sums.\n@cached\ndef größe(items,\n    tax=0):\n    return 1\n");
        Declaration function = outline.declarations().getLast();
        assertThat(function.lines()).hasToString("3-7");
        assertThat(function.signature()).isEqualTo("def größe(items, tax=0)");
        assertThat(outline.commentLines()).containsExactly(3);
    }

    @Test
    void otherFilesHaveNoOutline() {
        assertThat(syntax.outline("a.txt", "x")).isEqualTo(Outline.NONE);
    }

    @Test
    @Timeout(60)
    void takesLongAndDeepFiles() {
        assertThat(syntax.outline("a.js", "function f(){return 1}".repeat(20_000))
                        .declarations())
                .hasSize(20_000);
        assertThat(syntax.outline("a.js", "var a=1" + ",a=1".repeat(30_000)).declarations())
                .hasSize(30_001);
        Outline deep = syntax.outline("a.json", "{\"a\":".repeat(20_000) + "1" + "}".repeat(20_000));
        assertThat(deep.flaws()).isEmpty();
        assertThat(deep.declarations()).hasSize(1);
        assertThat(syntax.outline("a.js", "x = " + "[".repeat(20_000) + "]".repeat(20_000))
                        .flaws())
                .isEmpty();
    }

    @Test
    void servesManyThreads() {
        assertThat(IntStream.range(0, 50).parallel().mapToObj(n -> syntax.outline("a.py", "x = " + n)))
                .allMatch(outline -> shape(outline.declarations()).equals("V:x"));
    }

    @Test
    void replacesADamagedLibrary(@TempDir Path cache) throws IOException {
        Path library = Natives.unpack(cache, "tree-sitter-json");
        byte[] whole = Files.readAllBytes(library);
        Files.writeString(library, "cut short");
        assertThat(Natives.unpack(cache, "tree-sitter-json")).hasBinaryContent(whole);
    }

    private static String shape(List<Declaration> declarations) {
        return declarations.stream()
                .map(one -> one.kind().name().charAt(0) + ":" + one.name() + (one.hollow() ? "!" : "")
                        + (one.members().isEmpty() ? "" : "[" + shape(one.members()) + "]"))
                .collect(Collectors.joining(" "));
    }
}
