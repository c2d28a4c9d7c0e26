package dev.precedent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.app.PrecedentApp;
import dev.precedent.model.knowledge.SharedRule;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// With no database to be had, as in CI.
class CheckCommandTest {
    private static final String LOG = "console.log(1);\n";
    private static final String RULES = """
            rules:
              - rule: Log through the logger
                guard:
                  forbid: console.log($$$)
                  fix: log.info($$$)
              - rule: No TODO, please
                golden: false
                guard: {forbid: TODO, in: comments}
            """;

    @TempDir
    Path scratch;

    private TestRepo repo;
    private TestShell shell;

    @BeforeEach
    void open() {
        repo = TestRepo.in(scratch.resolve("shop"))
                .write(SharedRule.FILE, RULES)
                .write("old.js", LOG + "a();\nb();\nc();\n")
                .commit("Start");
        Map<String, String> env =
                Map.of("PRECEDENT_HOME", scratch.resolve("home").toString(), "PRECEDENT_MONGO_URI", "not an address");
        shell = TestShell.of(() -> new PrecedentApp(TestMongo.folders(scratch.resolve("home")), env), repo.root());
    }

    @Test
    void onlyChangedLinesCountAndOnlyABindingGuardFails() {
        assertThat(shell.text("check")).contains("No violation", "2 guards");

        repo.write("old.js", LOG + "// TODO\n");
        assertThat(shell.text("check")).contains("old.js:2", "No TODO, please (on trial)");

        repo.write("src/new.js", "\n" + LOG);
        assertThat(shell.run("check").exitedWith(1).out())
                .contains("src/new.js:2", "console.log(1);", "Log through the logger");
        assertThat(places("--all")).containsExactly("old.js:1", "old.js:2", "src/new.js:2");
        assertThat(places("src")).containsExactly("src/new.js:2");
        assertThat(shell.in(repo.root().resolve("src")).run("check", "new.js").status())
                .isOne();
        assertThat(shell.refusal(2, "check", "scr")).contains("no file or folder");
        assertThat(repo.git("status", "--porcelain")).contains("?? src/");
    }

    @Test
    void theIndexIsJudgedAsItIsStaged() {
        repo.write("a.js", LOG).git("add", "a.js");
        repo.write("a.js", "").write("b.js", LOG);

        assertThat(places("--staged")).containsExactly("a.js:1");
        assertThat(places()).containsExactly("b.js:1");
    }

    @Test
    void movedDeletedBinaryAndOddFilesAreTakenAsTheyAre() {
        repo.write("gone.js", LOG + "z();\n").write("crlf.js", LOG).commit("More");
        repo.write("lib/moved.js", repo.read("old.js"))
                .delete("old.js")
                .delete("gone.js")
                .write("crlf.js", "\uFEFF" + LOG.replace("\n", "\r\n"))
                .write("blob.js", ("\0" + LOG).getBytes(UTF_8))
                .write("-ü \"[a]*\".js", "/* é */ console.log(2)".getBytes(StandardCharsets.ISO_8859_1));

        assertThat(places()).containsExactly("-ü \"[a]*\".js:1");
    }

    @Test
    void aRepositoryWithNoCommitAndALinkedWorktreeAreChecked() {
        TestRepo empty = TestRepo.in(scratch.resolve("empty"))
                .write(SharedRule.FILE, RULES)
                .write("a.js", LOG);
        assertThat(shell.in(empty.root()).run("check").status()).isOne();
        empty.git("add", ".");
        assertThat(shell.in(empty.root()).run("check", "--staged").status()).isOne();

        repo.git("worktree", "add", "-q", "../linked");
        TestRepo linked = new TestRepo(scratch.resolve("linked")).write("a.js", LOG);
        assertThat(shell.in(linked.root()).run("check").status()).isOne();
        assertThat(places()).isEmpty();
    }

    @Test
    void aNewFileCountsInARepositoryWithinTheDataFolderAsTheSampleProjectIs() {
        TestRepo sample = TestRepo.in(scratch.resolve("home/demo/shop"))
                .write(SharedRule.FILE, RULES)
                .commit("Start")
                .write("a.js", LOG);

        assertThat(shell.in(sample.root()).run("check").status()).isOne();
    }

    @Test
    void aBranchAnswersForItsOwnLinesAndCannotEditItsRulesAway() {
        repo.git("checkout", "-qb", "topic");
        repo.write("a.js", LOG).write(SharedRule.FILE, "rules:\n");
        assertThat(places()).containsExactly("a.js:1");
        repo.commit("Excuse myself").git("checkout", "-q", "main");
        repo.write("b.js", LOG).commit("Meanwhile").git("checkout", "-q", "topic");

        assertThat(places("--base", "main")).containsExactly("a.js:1");
        assertThat(shell.refusal(2, "check", "--base", "nowhere")).contains("git fetch");

        repo.git("merge", "-q", "--no-commit", "main");
        repo.write(SharedRule.FILE, RULES);
        assertThat(places("--staged")).isEmpty();
    }

    @Test
    void aShallowCloneIsToldWhatToFetch() {
        repo.git("checkout", "-qb", "topic");
        repo.write("a.js", LOG).commit("Topic");
        repo.git(
                "clone",
                "-q",
                "--depth=1",
                "--no-single-branch",
                repo.root().toUri().toString(),
                "../shallow");

        assertThat(shell.in(scratch.resolve("shallow")).refusal(2, "check", "--base", "main"))
                .contains("git fetch --unshallow");
    }

    @Test
    void aRewriteKeepsTheFilesFormAndIsShown() {
        repo.write("old.js", "\uFEFFconsole.log(1);\r\nconsole.log(2);\r\n");

        assertThat(shell.text("check", "--fix")).contains("rewritten old.js:2", "No violation");
        assertThat(repo.read("old.js")).isEqualTo("\uFEFFconsole.log(1);\r\nlog.info(2);\r\n");
        assertThat(shell.refusal(2, "check", "--fix", "--staged")).contains("stage them");
    }

    @Test
    void reportsKeepTextAsTextAndSecretsOut() {
        repo.write("a, b.js", "console.log('100%', {password: 'hunter2hunter2'});\n");

        assertThat(shell.run("check", "--format", "github").exitedWith(1).out())
                .startsWith("::error file=a%2C b.js,line=1,")
                .contains("::Log through the logger%0Aconsole.log('100%25'")
                .doesNotContain("hunter2")
                .hasLineCount(1);
        JsonNode run =
                shell.run("check", "--format", "sarif").exitedWith(1).json().at("/runs/0");
        assertThat(run.at("/results/0/ruleId")).isEqualTo(run.at("/tool/driver/rules/0/id"));
        assertThat(run.at("/results/0/locations/0/physicalLocation/artifactLocation/uri")
                        .asText())
                .isEqualTo("a%2C%20b.js");
    }

    @Test
    void aBrokenRulesFileOrGuardNeverPasses() {
        repo.write("a.js", "a();\n").write(SharedRule.FILE, "rules:\n  - rule: A\n    gaurd: {forbid: a}\n");
        assertThat(shell.refusal(2, "check")).contains("line 3", "Did you mean \"guard\"");

        repo.write(SharedRule.FILE, "rules:\n  - rule: A\n    guard: {forbid: '[a'}\n");
        assertThat(shell.run("check").exitedWith(2).out()).contains("could not be tried", "not valid");

        repo.commit("Break the rules").write(SharedRule.FILE, RULES).write("b.js", "b();\n");
        assertThat(places()).isEmpty();
        shell.text("check");
    }

    @Test
    void aRulesFileCountsHoweverItWasSaved() {
        repo.delete(SharedRule.FILE)
                .write(
                        ".precedent/Rules.yaml",
                        ("\uFEFF" + RULES.replace("log.info($$$)", "")).getBytes(StandardCharsets.UTF_16LE))
                .commit("Save");
        repo.write("a.js", LOG);
        shell.run("check", "--fix").exitedWith(1);
        assertThat(repo.read("a.js")).isEqualTo(LOG);

        repo.write(".precedent/Rules.yaml", "rules: []\n");
        assertThat(places()).containsExactly("a.js:1");
    }

    @Test
    void aLinkedHookKeepsItsNameAndItsNeighbours() throws IOException, InterruptedException {
        Path hooks = Files.createDirectories(repo.root().resolve(".git/hooks"));
        Files.writeString(hooks.resolve("all"), "#!/bin/sh\ncat \"$(dirname \"$0\")/$(basename \"$0\").txt\"; exit 7\n")
                .toFile()
                .setExecutable(true);
        Files.writeString(hooks.resolve("pre-commit.txt"), "Theirs ran");
        Files.createSymbolicLink(hooks.resolve("pre-commit"), Path.of("all"));
        shell.text("hook", "install", "git");

        Process hook = new ProcessBuilder(hooks.resolve("pre-commit").toString())
                .directory(repo.root().toFile())
                .start();

        assertThat(new String(hook.getInputStream().readAllBytes(), UTF_8)).endsWith("Theirs ran");
        assertThat(hook.waitFor()).isEqualTo(7);
    }

    @Test
    void theHookStandsBesideAnyOtherAndLeavesNoTrace() throws IOException {
        repo.git("config", "core.hooksPath", "hooks");
        for (String theirs : List.of("#!/bin/bash\nexit 0\n", "#!/usr/bin/env python3\nprint()\n")) {
            Path hook = repo.write("hooks/pre-commit", theirs).root().resolve("hooks/pre-commit");
            hook.toFile().setExecutable(true);

            shell.text("hook", "install", "git");
            String installed = Files.readString(hook);
            assertThat(shell.json("hook", "install", "git").get("file").asText())
                    .isEqualTo(hook.toRealPath().toString());
            assertThat(hook).isExecutable().hasContent(installed).content().containsOnlyOnce(">>> precedent");

            shell.text("hook", "remove", "git");
            assertThat(hook).isExecutable().hasContent(theirs);
            assertThat(hook.resolveSibling("pre-commit.before-precedent")).doesNotExist();
        }
    }

    @Test
    void gitRefusesACommitThatBreaksARule() throws IOException, InterruptedException {
        shell.text("hook", "install", "git");
        repo.write("old.js", LOG + "console.log(2);\n");

        Process commit = new ProcessBuilder(
                        "git", "-c", "user.name=A", "-c", "user.email=a@example.invalid", "commit", "-am", "Log")
                .directory(repo.root().toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(commit.getInputStream().readAllBytes(), UTF_8))
                .contains("old.js:2", "Log through the logger");
        assertThat(commit.waitFor()).isNotZero();
    }

    private List<String> places(String... arguments) {
        return shell.runJson(
                        Stream.concat(Stream.of("check"), Stream.of(arguments)).toArray(String[]::new))
                .json()
                .required("violations")
                .valueStream()
                .map(violation -> violation.get("path").asText() + ":" + violation.get("line"))
                .toList();
    }
}
