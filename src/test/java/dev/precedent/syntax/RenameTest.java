package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.port.Worktree.Refused;
import dev.precedent.model.code.Occurrence;
import dev.precedent.model.code.Rewrite;
import dev.precedent.model.code.Symbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenameTest {
    private final TreeSitterSyntax syntax = new TreeSitterSyntax();

    @Test
    void followsAPythonFunctionThroughImportsAndLeavesItsNamesakes() {
        Rewrite rewrite = rename("src/shop/tax.py", "calc_tax", "levy", """
                == src/shop/__init__.py
                from .tax import «calc_tax→levy»
                __all__ = ["«calc_tax→levy»"]
                == src/shop/tax.py
                # 😀 «calc_tax→levy» rounds.
                def «calc_tax→levy»(x):
                    return f"é{«calc_tax→levy»(x)}" + g(calc_tax=1) + x.calc_tax + "calc_tax"
                def shadowed(calc_tax=«calc_tax→levy»):
                    return calc_tax
                == tests/a.py
                import shop.tax
                from shop import «calc_tax→levy» as ct, tax
                ct(shop.tax.«calc_tax→levy», tax.«calc_tax→levy»)
                == tests/b.py
                from shop import *
                «calc_tax→levy»(1)
                == other.py
                def calc_tax(): pass
                == user.py
                from other import calc_tax
                calc_tax()
                == README.md
                Call `«calc_tax→levy»`.
                """);
        assertThat(rewrite.doubtful()).extracting(Occurrence::line).containsExactly(3);
    }

    @Test
    void listsEveryUseAndThoseOfAnAlias() {
        Code code = Code.of("== a.py\ndef f(): pass\n" + "f()\n".repeat(151) + "== b.py\nfrom a import f as g\ng()\n");
        assertThat(syntax.uses(code, new Symbol("a.py", "f"))).hasSize(153);
    }

    @Test
    void followsScriptsThroughBarrelsAndCommonJs() {
        rename("a.tsx", "Card", "Tile", """
                == a.tsx
                // A Card is a word.
                export function «Card→Tile»() { return { «Card→Card: Tile», b: `${«Card→Tile»}`, c: { Card: 1 } }; }
                == lib/index.ts
                export * from '../a';
                == b.tsx
                import { «Card→Tile» } from './lib';
                import * as all from './a.js';
                const x = <«Card→Tile»>{all.«Card→Tile»}{other.Card}</«Card→Tile»>;
                const y = (Card) => Card, z = import('./a').then((m) => m.«Card→Tile»);
                export { «Card→Tile» as C } from './a';
                """);
        rename("a.js", "sum", "add", """
                == a.js
                function «sum→add»() {}
                module.exports = { «sum→add» };
                == b.js
                const { «sum→add» } = require('./a');
                const a = require('./a');
                «sum→add»(a.«sum→add», require('./a').«sum→add», require('./c').sum);
                """);
    }

    @Test
    void renamesAMemberWithItsOverridesAndItsTemplate() {
        rename("a.ts", "total", "sum", """
                == a.ts
                export class A { «total→sum»() { return this.«total→sum»(); } }
                class B extends A { «total→sum»() {} }
                class Other { total() { this.total(); } }
                function f(a: A, o: Other) { const { «total→sum: total» } = a; a.«total→sum»(); o.total(); }
                == a.html
                <p (click)="«total→sum»()" title="total">total {{ «total→sum»() + x.total + 'total' }}</p>
                @if («total→sum»() > 1) { total }
                """);
        rename("a.py", "unit_price", "cost", """
                == a.py
                class A:
                    def __init__(self, unit_price):
                        self.«unit_price→cost» = unit_price
                == b.py
                def f(item):
                    return item.«unit_price→cost»
                """);
    }

    @Test
    void aJavaFileMovesWithItsClass() {
        rename("p/Cart.java", "Cart", "Bag", """
                == p/«Cart→Bag».java
                package p;
                public class «Cart→Bag» { «Cart→Bag»() {} static int n; }
                == p/Mate.java
                package p;
                class Mate { «Cart→Bag» c = new «Cart→Bag»(); }
                == q/User.java
                package q;
                import p.«Cart→Bag»;
                import static p.«Cart→Bag».n;
                class User { «Cart→Bag» c; p.«Cart→Bag» d; r.Cart e; }
                == r/Cart.java
                package r;
                class Cart {}
                """);
    }

    @Test
    void aJavaMethodIsToldFromALibrarysByItsReceiver() {
        rename("Cart.java", "add", "put", """
                == Cart.java
                class Cart { List<Cart> all; void «add→put»(int add) { all.add(add); «add→put»(1); } }
                == User.java
                class User { void f(Cart cart) { cart.«add→put»(1); g(Cart::«add→put»); } }
                """);
    }

    @Test
    void followsGoPackagesAndRustModules() {
        rename("tax/a.go", "Rate", "Levy", """
                == go.mod
                module x.org/shop
                == tax/a.go
                package tax
                func «Rate→Levy»() {}
                == tax/b.go
                package tax
                func g(t T) { «Rate→Levy»(); t.Rate() }
                == main.go
                package main
                import "x.org/shop/tax"
                func Rate() { tax.«Rate→Levy»() }
                """);
        rename("src/tax.rs", "rate", "levy", """
                == src/tax.rs
                pub fn «rate→levy»() {}
                == src/main.rs
                use crate::tax::{«rate→levy»};
                fn main() { «rate→levy»(); tax::«rate→levy»(); x.rate(); }
                """);
    }

    @Test
    void renamesTheNamesOfStyleSheets() {
        rename("_v.scss", "$gap", "space", """
                == _v.scss
                «$gap→$space»: 1px !default;
                $gap-big: «$gap→$space» * 2;
                == a.scss
                @use 'v';
                a { top: v.«$gap→$space»; }
                == b.scss
                $gap: 2px;
                """);
        rename(
                "a.scss",
                "round",
                "curve",
                "== a.scss\n@mixin «round→curve» { a: round; }\nb { @include «round→curve»; }\n");
        rename("a.css", "--ink", "--text", "== a.css\na { «--ink→--text»: red; color: var(«--ink→--text»); }\n");
        rename("a.css", "card", ".tile", """
                == a.css
                div.«card→tile»:hover, .card-big { top: 0 }
                == a.html
                <p class="x «card→tile» card-big" id="card">card</p>
                == a.jsx
                const card = <p className="«card→tile»" title="card"/>;
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.py | h | k     | does not declare h. It declares f, g
            a.py | f | f     | already has that name
            a.py | f | a b   | not a valid name
            a.py | f | class | not a valid name
            a.ts | f | class | not a valid name
            a.py | f | g     | already has something named g
            a.py | f | x     | already has something named x
            b.py | f | k     | There is no file
            """)
    void refusesWithAReason(String path, String name, String to, String reason) {
        Code code = Code.of("== a.py\ndef f(): pass\ndef g(x): f()\n== a.ts\nfunction f() {}\n");
        assertThatThrownBy(() -> syntax.rename(code, new Symbol(path, name), to))
                .isInstanceOf(Refused.class)
                .hasMessageContaining(reason);
    }

    private Rewrite rename(String path, String name, String to, String files) {
        Code code = Code.before(files);
        Rewrite rewrite = syntax.rename(code, new Symbol(path, name), to);
        assertThat(code.with(rewrite)).isEqualTo(Code.after(files));
        return rewrite;
    }
}
