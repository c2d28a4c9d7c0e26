package dev.precedent.model.project;

import java.util.regex.Pattern;

/// Tells tests, their fixtures and check scripts from the code that they try, by the usual names.
public final class TestFiles {
    private static final Pattern TEST_PATH = Pattern.compile("""
            (?x) (^|/)(tests?|specs?|checks|__tests__|__mocks__|e2e|cypress|fixtures|testdata)/
            | (^|/)(test[_-][^/]* | (run[_-]?)?([Tt]ests?|[Cc]hecks?|[Vv]erify|conftest)\\.\\w+ | check[_-][^/]*\\.sh)$
            | [._-](test|spec|stories|cy|fixtures?|mock)\\.\\w+$ | [a-z0-9](Tests?|IT|Spec)\\.\\w+$""");

    private TestFiles() {}

    public static boolean include(String path) {
        return TEST_PATH.matcher(path).find();
    }
}
