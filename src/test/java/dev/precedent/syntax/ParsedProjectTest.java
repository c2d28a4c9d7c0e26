package dev.precedent.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ParsedProjectTest {
    @Test
    void aShortNameHasOnlyTheFilesParsedInWhichItMayEndAPath() {
        Code code = Code.of("""
                == src/n.ts
                export const N = 1;
                == src/user.ts
                import { N } from './n';
                == src/page.html
                <script src="n.ts"></script>
                == src/other.ts
                import { run } from './common';
                export const twice = (n) => run('again', n);
                """);

        assertThat(new ParsedProject(code, new Parser(null)).mayImport("src/n.ts"))
                .map(source -> source.path)
                .containsExactly("src/page.html", "src/user.ts");
    }
}
