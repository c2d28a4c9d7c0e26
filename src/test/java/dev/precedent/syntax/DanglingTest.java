package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DanglingTest {
    @Test
    void reportsEveryCallThatARenameLeftBehind() {
        assertThat(dangling("== a.py\ndef «calc_tax→levy»(): pass\n" + "calc_tax()\n".repeat(145)))
                .containsExactly("calc_tax 145");
    }

    /// Each is reported by its name and its number of lines. `¶` ends a line.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            f 2        | a.ts¶export function «f→g»() {}¶== b.ts¶import {f} from './a';¶f();
            f 1        | a.js¶function «f→g»() {}¶module.exports = { f };
            a.ts 1     | «a→c».ts¶export const x = 1;¶== b.ts¶import {x} from './a';
            p/a.py 1   | p/«a→c».py¶== b.py¶from p import a
            f 1        | p/__init__.py¶== p/a.py¶def «f→g»(): pass¶== b.py¶import p¶p.a.f()
        f 1        | p/__init__.py¶== p/a.py¶def «f→g»(): pass¶== b.py¶import p as q¶q.a.f()
        f 1        | p/c.py¶== p/a.py¶def «f→g»(): pass¶== b.py¶import p.c¶p.a.f()¶p.c.f()
        f 1        | p/q/__init__.py¶== p/q/a.py¶def «f→g»(): pass¶== b.py¶from p import q¶q.a.f()¶def k(q): q.a.f()
        m 1        | a.py¶class A:¶  def «m→n»(self): pass¶  def k(self): self.m()
            net_sum 1  | a.py¶class A:¶  def «net_sum→n»(self): pass¶== b.py¶def f(a): a.net_sum()
            m 1        | A.java¶class A { void «m→n»() {}¶void k() { m(); } }
            A 1        | «A→C».java¶class «A→C» {}¶== B.java¶class B { A a; }
            $a 1       | a.scss¶«$a→$b»: 1;¶p { top: $a; }
            """)
    void reportsWhatIsStillNeeded(String expected, String files) {
        assertThat(dangling("== " + files.replace('¶', '\n') + "\n")).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            a.py¶«def f(): pass→from b import f»¶f()
            a.py¶«def f(): pass→from lib import *»¶f()
            a.py¶«def f(): pass→»¶def g(f): f()¶== b.py¶def f(): pass¶f()
            a.py¶class A(Library):¶  «def m(self): pass→»¶  def k(self): self.m()
            a.ts¶«export const f = 1;→»¶== b.ts¶«→export const f = 1;»¶== i.ts¶export * from './a';¶export * from './b';¶== c.ts¶import {f} from './i';
            a.js¶function «f→g»() {}¶module.exports = { f«→: g» };¶== b.js¶require('./a').f();
            a.js¶export default function «f→g»() {}¶== b.js¶import f from './a';¶f();
            a.ts¶class A { «getItem() {}→» k() { localStorage.getItem(); } }
            a.«js→ts»¶== b.ts¶import './a';
            a.go¶package p¶«func f() {}→»¶== b.go¶package p¶«→func f() {}»¶func g() { f() }
            A.java¶class A { «public String toString() {}→» void k() { this.toString(); } }
            """)
    void raisesNoFalseAlarm(String files) {
        assertThat(dangling("== " + files.replace('¶', '\n') + "\n")).isEmpty();
    }

    private static List<String> dangling(String files) {
        Code before = Code.before(files);
        Code after = Code.after(files);
        List<String> changed = Stream.concat(before.files().stream(), after.files().stream())
                .distinct()
                .filter(path -> !before.text(path).equals(after.text(path)))
                .toList();
        return new TreeSitterSyntax()
                .dangling(before, after, changed).stream()
                        .map(one -> one.gone() + " " + one.uses().size())
                        .toList();
    }
}
