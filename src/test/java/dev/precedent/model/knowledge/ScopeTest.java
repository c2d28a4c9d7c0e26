package dev.precedent.model.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScopeTest {
    private static final List<String> MONOREPO = List.of(
            "package.json",
            "src/a.ts",
            "packages/ui/package.json",
            "packages/ui/b.ts",
            "packages/api/package.json",
            "packages/api/c.ts");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.ts                          | src/deep/a.ts        | true
            *.ts                          | src/a.tsx            | false
            *.js                          | lib/chart.js/x.css   | false
            *.{ts,tsx}                    | A.TSX                | true
            /a.ts                         | src/a.ts             | false
            src/*.ts                      | src/deep/a.ts        | false
            electron                      | app/electron/main.ts | true
            electron/                     | electron/main.ts     | true
            ./src/app                     | src/app/a.ts         | true
            src/app                       | src/application.ts   | false
            src\\app\\**                  | src/app/a.ts         | true
            *.ts, !*.spec.ts              | a.spec.ts            | false
            *.ts, !test/**, test/keep.ts  | test/keep.ts         | true
            !vendor                       | src/a.ts             | true
            !vendor                       | vendor/a.ts          | false
            app/[id]/*.tsx                | app/[id]/page.tsx    | true
            """)
    void globsReadAsInAGitignore(String globs, String path, boolean admitted) {
        assertThat(Scope.checked(List.of(globs)).admitting().test(path)).isEqualTo(admitted);
    }

    @Test
    void theSumOfTwoScopesHasEveryFileOfEither() {
        List<Scope> scopes = Stream.of(
                        "*.ts, !packages/**", "packages/ui/**/*.ts", "!src", "*.ts", "*.json, !packages/api")
                .map(globs -> Scope.of(List.of(globs)))
                .toList();
        for (Scope one : scopes) {
            assertThat(scopes)
                    .allSatisfy(other -> assertThat(MONOREPO)
                            .filteredOn(one.admitting().or(other.admitting()))
                            .allMatch(one.plus(other).admitting()));
        }
        assertThat(scopes.get(1).plus(scopes.getFirst()).admitting()).rejects("packages/api/c.ts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"!", "*.{ts,tsx", "../other/**"})
    void whatCanMatchNoFileIsRefused(String glob) {
        assertThatThrownBy(() -> Scope.checked(List.of(glob))).hasMessageContaining("is no glob");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *.ts        | src/**         | true
            *.ts        | *.{css,scss}   | false
            *.spec.ts   | *.ts           | true
            electron/** | src/**/*.ts    | false
            src/app     | src/app/*.ts   | true
            styles      | web/**/*.scss  | true
            """)
    void twoScopesMeetUnlessTheirFoldersOrKindsDiffer(String one, String other, boolean meet) {
        assertThat(Scope.of(List.of(one)).mayMeet(Scope.of(List.of(other)))).isEqualTo(meet);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            packages/ui/b.ts | packages/ui/**/*.{ts,tsx}
            src/a.ts         | *.{ts,tsx}, !packages/**
            src/a.scss       | *.{css,scss,sass,less}
            tools/run.py     | *.py
            ops/Dockerfile   | Dockerfile
            """)
    void aCorrectionStartsWithItsKindOfFileInItsPackage(String corrected, String scope) {
        assertThat(StartingScope.of(List.of(corrected), MONOREPO)).hasToString(scope);
    }
}
