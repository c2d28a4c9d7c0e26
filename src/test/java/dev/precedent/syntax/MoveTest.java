package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Symbol;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MoveTest {
    private final TreeSitterSyntax syntax = new TreeSitterSyntax();

    @Test
    void correctsTheSpecifiersOfScriptsSheetsAndPages() {
        check(code -> syntax.move(code, "src/a.ts", "src/deep/b.ts"), """
                == src/«a→deep/b».ts
                import { u } from '«./util→../util»';
                const c = { templateUrl: '«./a.html→../a.html»' };
                == src/a.html
                == src/util/index.ts
                import x from '«../a.js→../deep/b.js»';
                import y from '«@/a→@/deep/b»';
                const z = require('«../a→../deep/b»'), w = import("«../a→../deep/b»"), other = require('a');
                """);
        check(code -> syntax.move(code, "_v.scss", "base/_w.scss"), """
                == «_v→base/_w».scss
                a { b: url(«i.png→../i.png»); }
                == i.png
                == a.scss
                @use '«v→base/w»' as v;
                == b.scss
                @use '«v'→base/w' as v»;
                """);
        check(code -> syntax.move(code, "a.js", "js/a.js"), """
                == «a→js/a».js
                == index.html
                <script src="«a→js/a».js?v=1"></script>
                """);
    }

    @Test
    void correctsPythonsImportsAndQualifiedUses() {
        check(code -> syntax.move(code, "src/shop/tax.py", "src/shop/money/levy.py"), """
                == src/shop/__init__.py
                == src/shop/cart.py
                from «.tax→.money.levy» import rate
                == src/shop/«tax→money/levy».py
                from «.→..» import cart
                from «.cart→..cart» import Cart
                == tests/a.py
                import shop.«tax→money.levy»
                shop.«tax→money.levy».rate()
                == tests/b.py
                «→from shop.money import levy
                »from shop import cart«, tax→»
                «tax→levy».rate()
                """);
    }

    @Test
    void formerPackageMatesImportEachOther() {
        check(code -> syntax.move(code, "src/p/Cart.java", "src/q/Bag.java"), """
                == src/«p/Cart→q/Bag».java
                package «p→q»;«→

                import p.Mate;»

                public class «Cart→Bag» { Mate m; }
                == src/p/Mate.java
                package p;

                import java.util.List;
                «→import q.Bag;
                »
                public class Mate { «Cart→Bag» c; }
                == src/q/Near.java
                package q;

                «import p.Cart;

                →»class Near { «Cart→Bag» c; }
                == src/r/Far.java
                package r;
                import «p.Cart→q.Bag»;
                """);
    }

    @Test
    void movesAPythonFunctionWithItsImports() {
        check(code -> syntax.move(code, new Symbol("a.py", "f"), "b.py"), """
                == a.py
                «import math
                →»import os
                «→from b import f
                »

                «# Rounds.
                def f(x):
                    return math.floor(x)


                →»def g():
                    return f(os.x)
                «→== b.py
                import math


                # Rounds.
                def f(x):
                    return math.floor(x)
                »== c.py
                from a import «f, →»g
                «→from b import f
                »== d.py
                import a
                «→from b import f
                »«a.→»f(1)
                """);
    }

    @Test
    void movesAScriptsFunctionInEitherKindOfModule() {
        check(code -> syntax.move(code, new Symbol("a.ts", "f"), "lib/b.ts"), """
                == a.ts
                «import { u } from './u';

                →export »const N = 1;
                «
                export function f() { return u(N); }
                →== lib/b.ts
                import { u } from '../u';
                import { N } from '../a';

                export function f() { return u(N); }
                »== u.ts
                import { f as g } from '«./a→./lib/b»';
                == index.ts
                export * from './a';
                «→export { f } from './lib/b';
                »""");
        check(code -> syntax.move(code, new Symbol("a.js", "f"), "b.js"), """
                == a.js
                «function f() {}→const { f } = require('./b');»

                function g() { f(); }

                module.exports = { «f, →»g };
                == b.js
                function h() {}

                «→function f() {}

                »module.exports = { h«→, f» };
                == c.js
                const { «f, →»g } = require('./a');
                «→const { f } = require('./b');
                »""");
    }

    @Test
    void removesADeclarationWithItsGapAndItsExport() {
        check(code -> syntax.remove(code, new Symbol("a.py", "f")), """
                == a.py
                __all__ = [«"f", →»"g"]


                «@cached
                def f():
                    pass


                →»def g():
                    pass
                """);
        check(code -> syntax.remove(code, new Symbol("a.ts", "m")), """
                == a.ts
                class A {
                  x = 1;
                «
                  /** Why. */
                  @Log()
                  m() {}
                →»}
                """);
        check(code -> syntax.remove(code, new Symbol("a.json", "b")), "== a.json\n{\n  \"a\": 1«,\n  \"b\": 2→»\n}\n");
    }

    @Test
    void refusesWhatItCannotDoRight() {
        Code code = Code.of("== a.js\nconst a = 1, b = 2;\n== A.java\nclass A {}\n== a.py\nN = 1\ndef f(): N\nf()\n");
        assertThatThrownBy(() -> syntax.move(code, "a.js", "a.py")).hasMessageContaining("already exists");
        assertThatThrownBy(() -> syntax.remove(code, new Symbol("a.js", "a"))).hasMessageContaining("shares line 1");
        assertThatThrownBy(() -> syntax.move(code, new Symbol("A.java", "A"), "B.java"))
                .hasMessageContaining("by edits");
        assertThatThrownBy(() -> syntax.move(code, new Symbol("a.py", "f"), "b.py"))
                .hasMessageContaining("Move N there first");
    }

    @Test
    void refusesAMoveThatWouldBreakWhatLoadsIt() {
        Code code = Code.of("""
                == a.py
                N = 1
                == b.py
                from a import N
                M = N
                == a.js
                function f() {}
                module.exports = { g: f };
                """);
        assertThatThrownBy(() -> syntax.move(code, new Symbol("a.py", "N"), "b.py"))
                .hasMessageContaining("as it loads");
        assertThatThrownBy(() -> syntax.move(code, new Symbol("a.js", "f"), "b.js"))
                .hasMessageContaining("under another name");
    }

    private static void check(Function<Code, Rewrite> change, String files) {
        Code code = Code.before(files);
        assertThat(code.with(change.apply(code))).isEqualTo(Code.after(files));
    }
}
