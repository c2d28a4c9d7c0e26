package dev.precedent.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.engine.port.CodeBase;
import dev.precedent.model.diff.Diff;
import dev.precedent.syntax.Code;
import dev.precedent.testing.Diffs;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ./lint                                             | lint                   | true
            CI=1 timeout 9 python3 -B tools/lint.py src/a.py   | tools/lint.py          | true
            CI=1 timeout 9 python3 -B tools/lint.py src/a.py   | src/a.py               | false
            cd web && bash -e "smoke.sh"                       | web/smoke.sh           | true
            javac -d out src/*/*.java && java -cp out shop.Try | src/shop/Try.java      | true
            bash -euo pipefail scripts/ci.sh                   | scripts/ci.sh          | true
            timeout 300 cross-env CI=1 ./scripts/ci.sh         | scripts/ci.sh          | true
            sh -c './scripts/ci.sh --all'                      | scripts/ci.sh          | true
            uv run scripts/ci.py                               | scripts/ci.py          | true
            bash "$DIR/lint.sh"                                | scripts/lint.sh        | true
            javac Cart.java                                    | Cart.java              | false
            node --check src/a.js                              | src/a.js               | false
            python3 -m doctest cart.py                         | cart.py                | false
            shellcheck deploy.sh                               | deploy.sh              | false
            node src/index.js                                  | src/index.js           | false
            npm test                                           | package.json           | true
            """)
    void tellsWhatACheckRunsFromWhatItTries(String command, String path, boolean belongs) {
        assertThat(CheckFiles.of(List.of(command)).include(path)).isEqualTo(belongs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            npm test   | scripts/ci.sh             | set -e                 | true
            npm test   | scripts/types.js          | process.exit(1)        | true
            make test  | scripts/types.js          | process.exit(1)        | true
            npm test   | src/a.js                  | return 1               | false
            make test  | src/a.js                  | return 1               | false
            cargo test | scripts/ci.sh             | set -e                 | false
            cargo test | src/lib.rs                | assert_eq!(add(1), 2); | true
            cargo test | src/lib.rs                | read().expect("gone")  | false
            npm test   | src/a.test.tsx.snap       | <b>1</b>               | true
            npm test   | tsconfig.app.json         | strict: true           | true
            npm test   | .eslintignore             | dist                   | true
            """)
    void followsAChecksCallsToAllThatCouldWeakenIt(String command, String path, String removed, boolean weakens) {
        Map<String, String> files = Map.of(
                "package.json",
                        "{\"scripts\": {\"pretest\": \"bash scripts/ci.sh\", \"start\": \"node src/a.js\"}, \"main\": \"src/a.js\"}",
                "Makefile", "test: ci\nci:\n\t@./scripts/ci.sh\nrun:\n\tnode src/a.js\n",
                "scripts/ci.sh", "set -e\nnode scripts/types.js src/a.js\n");
        CodeBase code = new Code(files);

        assertThat(CheckFiles.reachedBy(List.of(command), code).alteredBy(Diff.parse(Diffs.of(path, "-" + removed))))
                .isEqualTo(weakens ? List.of(path) : List.of());
    }
}
