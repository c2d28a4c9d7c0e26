package dev.precedent.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.model.Progress;
import dev.precedent.model.eval.CaseFilter;
import dev.precedent.model.eval.Suite;
import dev.precedent.model.eval.Validity;
import dev.precedent.services.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuiltInSuiteTest {
    @Test
    void inEveryCaseTheRightSolutionPassesAndNeitherTheObviousOneNorNoneDoes(@TempDir Path home) {
        try (var app = new PrecedentApp(new Folders(home, home), Map.of())) {
            Suite suite = app.evals().suite(null);

            List<Validity> cases = app.evals().validate(suite, CaseFilter.ALL, Progress.SILENT);

            assertThat(cases).hasSizeGreaterThanOrEqualTo(40).allSatisfy(each -> {
                assertThat(each.problems()).isEmpty();
                assertThat(each.skipped()).isEmpty();
            });
            assertThat(suite.cases())
                    .filteredOn(each -> !each.labels().kind().equals("irrelevant"))
                    .allSatisfy(each ->
                            assertThat(each.key().obvious()).as(each.id()).isNotEmpty());
        }
    }
}
