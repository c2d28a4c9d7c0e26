package dev.precedent.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
}
