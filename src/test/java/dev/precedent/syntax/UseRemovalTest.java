package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UseRemovalTest {
    /// The first file is deleted. `¶` ends a line.
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        p/log.py¶def say(x): pass¶== b.py¶«from p import log¶→»import os¶def f():¶«    log.say(f"{os}")¶→»    return 1
        log.py¶def say(): pass¶== b.py¶«from log import say¶→»def f(x):¶    if x:¶        «say()→pass»
        log.py¶def say(): pass¶== b.py¶«from log import say¶→»def f(say):¶    return say()
        xml.py¶def dump(): pass¶== b.py¶«from xml import dump¶→»ALL = {¶    "a": str,¶«    "x": dump,¶→»}
        a.js¶exports.f = () => 1;¶== b.js¶«const { f } = require('./a');¶→»const all = [g, «f, →»h];
        a.ts¶export function f() {}¶== b.ts¶«import { f } from './a';¶→»async function g() {¶«  await f(1);¶  f(2);¶→»  h();¶}
        p/A.java¶package p; public class A {}¶== B.java¶«import p.A;¶→»class B {¶  void f() {¶«    A.count("f");¶→»    g();¶  }¶}
        """)
    void takesOutImportsCallsAndEntries(String files) {
        String all = "== " + files.replace('¶', '\n') + "\n";

        assertThat(withoutTheFirst(Code.before(all), all))
                .isEqualTo(rest(Code.after(all), all).texts());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
        a.py¶def f(): pass¶== b.py¶from a import f¶f()¶total = f() + 1
        a.py¶def f(x): pass¶== b.py¶from a import f¶f(save())
        a.py¶def f(): pass¶== b.py¶from a import *¶f()
        a.js¶export function f() {}¶== b.js¶import { f } from './a';¶if (x) f();¶g();
        a.js¶export function f() {}¶== b.js¶import { f } from './a';¶f(() => start());
        a.js¶export function f() {}¶== b.js¶import { f } from './a';¶f().then(start);
        a.js¶export function f() {}¶== b.js¶export { f } from './a';
        p/log.py¶def say(): pass¶== b.py¶import p.log¶p.log.say()
        a.py¶class A: pass¶== b.py¶if TYPE_CHECKING:¶    from a import A¶x = 1
        a.js¶export function f() {}¶== b.js¶import { f } from './a';¶const all = [[g, f]];
        a.js¶export function f() {}¶== b.js¶import { f } from './a';¶const route = { path: '/f', page: f };
        a.js¶exports.f = 1;¶== b.js¶const a = require('./a'), app = express();
        a.go¶package p¶func f() {}¶== b.go¶package p¶func g() {¶  f()¶}
        A.java¶class A {}¶== B.java¶class B { A a; }
        """)
    void leavesAFileInWhichOtherCodeHangsOnAUse(String files) {
        String all = "== " + files.replace('¶', '\n') + "\n";
        Code before = Code.of(all);

        assertThat(new TreeSitterSyntax().dangling(before, rest(before, all), List.of(first(all))))
                .isNotEmpty();
        assertThat(withoutTheFirst(before, all)).isEmpty();
    }

    private static Map<String, String> withoutTheFirst(Code before, String all) {
        return new TreeSitterSyntax().withoutDangling(before, rest(before, all), List.of(first(all)));
    }

    private static Code rest(Code code, String all) {
        var texts = new TreeMap<>(code.texts());
        texts.remove(first(all));
        return new Code(texts);
    }

    private static String first(String all) {
        return all.substring("== ".length(), all.indexOf('\n'));
    }
}
