package dev.precedent.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.ts                   | a.ts                    | true
            *.ts                   | src/deep/a.ts           | true
            *.ts                   | a.tsx                   | false
            **/*.ts                | a.ts                    | true
            src/*.ts               | src/deep/a.ts           | false
            src/*.ts               | lib/src/a.ts            | false
            src/**/a.ts            | src/a.ts                | true
            src/**/a.ts            | src/x/y/a.ts            | true
            src/**/a.ts            | src/xa.ts               | false
            src/**                 | src/x/a.ts              | true
            docs/                  | docs/adr/1.md           | true
            docs/                  | docs2/1.md              | false
            ./src/a.ts             | src/a.ts                | true
            /a.ts                  | a.ts                    | true
            /a.ts                  | src/a.ts                | false
            a?c                    | abc                     | true
            a?c                    | a/c                     | false
            ?.md                   | 🙂.md                   | true
            *.{ts, tsx}            | a.tsx                   | true
            {src/{a,b},lib}/*.js   | src/b/x.js              | true
            {src/{a,b},lib}/*.js   | src/c/x.js              | false
            a{,.test}.js           | a.js                    | true
            {unclosed.js           | {unclosed.js            | true
            a}b{c                  | a}b{c                   | true
            app/[id]/*.tsx         | app/[id]/page.tsx       | true
            app/[id]/*.tsx         | app/i/page.tsx          | false
            *.SCSS                 | Styles/Main.scss        | true
            src\\styles\\*.scss    | src/styles/main.scss    | true
            ''                     | a.ts                    | false
            """)
    void matchesAsRulesFilesMeanIt(String pattern, String path, boolean matches) {
        assertThat(new Glob(pattern).matches(path)).isEqualTo(matches);
    }

    @Test
    void patternThatWouldBacktrackOrExplodeStillEnds() {
        assertThat(new Glob("*a".repeat(200) + "b").matches("a".repeat(2_000))).isFalse();
        assertThat(new Glob("{a,b}".repeat(100)).matches("c")).isFalse();
    }
}
