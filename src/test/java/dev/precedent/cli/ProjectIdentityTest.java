package dev.precedent.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.precedent.engine.api.Session;
import dev.precedent.engine.port.ProjectStore;
import dev.precedent.model.Progress;
import dev.precedent.model.ProjectId;
import dev.precedent.model.project.Enrolment;
import dev.precedent.model.run.RunRequest;
import dev.precedent.mongo.Database;
import dev.precedent.mongo.MongoProjectStore;
import dev.precedent.services.install.FileTrees;
import dev.precedent.testing.TestApp;
import dev.precedent.testing.TestMongo;
import dev.precedent.testing.TestRepo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProjectIdentityTest extends CommandTest {
    @Test
    void clonesOfOneRepositoryShareHoweverTheySpellItsAddress() {
        teach(cloneAs("https", "https://me:pw@Git.example.invalid/team/Shop.git"), "Tabs");
        teach(app.repo, "Local");

        assertThat(known(cloneAs("scp", "git@git.example.invalid:team/shop"))).containsExactly("Tabs");
        assertThat(known(cloneAs("ssh", "ssh://git@git.example.invalid:22/team/shop/")))
                .containsExactly("Tabs");
        assertThat(known(cloned("beside"))).containsExactly("Local");
        app.repo.git("worktree", "add", "--quiet", "../linked");
        assertThat(known(new TestRepo(scratch.resolve("linked")))).containsExactly("Local");
    }

    @Test
    void twoProductsOfOneTemplateAreApartUntilOneCommandJoinsThem() {
        TestRepo first = cloneAs("first", "https://example.invalid/first").commit("First");
        TestRepo second = cloneAs("second", "https://example.invalid/second").commit("Second");
        teach(first, "Tabs");
        assertThat(in(second).run("decisions", "list").err()).contains("example.invalid/first", "project join");
        teach(second, "Cents");
        in(second).json("trust");
        app.agents.edit(TestApp.ROUNDED);
        String run = in(second).json("run", TestApp.TASK).get("runId").asText();
        assertThat(known(first)).containsExactly("Tabs");
        assertThat(in(first).json("runs", "list")).isEmpty();
        Session stale = app.anotherProcess().open(second.root(), Progress.SILENT);

        in(second).json("project", "join");

        assertThatThrownBy(() -> stale.runs().start(RunRequest.of(TestApp.TASK, "cli")))
                .hasMessageContaining("Restart");
        assertThat(known(first)).contains("Tabs", "Cents");
        assertThat(known(second)).contains("Tabs", "Cents");
        assertThat(in(first).json("runs", "show", run).get("diff").asText()).contains("border-radius");

        in(second).json("project", "leave");

        assertThat(known(second)).isEmpty();
        assertThat(known(first)).contains("Tabs", "Cents");
        assertThat(known(cloneAs("third", "https://example.invalid/second"))).isEmpty();

        in(cloneAs("private", "https://example.invalid/first")).json("project", "leave");
        assertThat(known(cloneAs("fourth", "https://example.invalid/first"))).contains("Tabs", "Cents");
    }

    @Test
    void aJoinThatWasKilledIsFinishedByTheNextOpening() {
        TestRepo fork = cloneAs("fork", "https://example.invalid/fork");
        teach(fork, "Cents");
        teach(app.repo, "Tabs");
        ProjectId upstream = app.session().project().id();
        try (var database = Database.open(TestMongo::uri, app.databaseName)) {
            ProjectStore store = new MongoProjectStore(database);
            Enrolment was = store.enrolments().getLast();
            store.save(List.of(was.joinedTo(upstream)));
        }

        assertThat(known(app.repo)).containsExactlyInAnyOrder("Tabs", "Cents");
    }

    @Test
    void anAmendANewRemoteOrAMoveLosesNothing() throws IOException {
        teach(app.repo, "Tabs");

        app.repo.git("commit", "--quiet", "--amend", "--message", "Another first commit");
        app.repo.git("reflog", "expire", "--expire=now", "--all");
        app.repo.git("gc", "--quiet", "--prune=now");
        assertThat(known(app.repo)).containsExactly("Tabs");
        assertThat(app.session().settings().trusted()).isTrue();

        var moved = new TestRepo(Files.move(app.repo.root(), scratch.resolve("moved")));
        assertThat(known(moved)).containsExactly("Tabs");

        moved.git("remote", "add", "origin", "https://example.invalid/old");
        assertThat(known(moved)).containsExactly("Tabs");
        moved.git("remote", "set-url", "origin", "https://example.invalid/new");
        assertThat(known(new TestRepo(Files.move(moved.root(), scratch.resolve("renamed")))))
                .containsExactly("Tabs");
    }

    @Test
    void aShallowCloneIsTheSameProjectBeforeAndAfterItIsDeepened() {
        teach(app.repo.commit("Second"), "Tabs");
        app.repo.git("clone", "--quiet", "--depth=1", "file://" + app.repo.root(), "../shallow");
        var shallow = new TestRepo(scratch.resolve("shallow"));
        teach(shallow, "Cents");

        shallow.git("fetch", "--quiet", "--unshallow");

        assertThat(known(shallow)).containsExactlyInAnyOrder("Tabs", "Cents");
    }

    @Test
    void anotherRepositoryInTheSameFolderIsAnotherProject() throws IOException {
        teach(app.repo, "Tabs");
        FileTrees.delete(app.repo.root());

        assertThat(known(TestRepo.in(app.repo.root()).commit("Something else"))).isEmpty();
    }

    @Test
    void whatFormatOneStoredStaysWithEveryCloneThatCouldHaveStoredIt() {
        Path fixture = StoredFormats.FOLDER.resolve("1").toAbsolutePath();
        List<TestRepo> clones = Stream.of("early", "fork", "late")
                .map(name -> new TestRepo(scratch.resolve(name)))
                .toList();
        for (TestRepo clone : clones.subList(0, 2)) {
            cloneOf(fixture.resolve(StoredFormats.REPOSITORY), clone);
        }
        teach(clones.getFirst(), "Before the restore");

        in(app.repo).json("restore", fixture.resolve(StoredFormats.BACKUP).toString());

        assertThat(known(clones.getFirst())).contains("Before the restore");
        assertThat(clones.subList(0, 2))
                .noneMatch(clone -> in(clone).json("runs", "list").isEmpty());
        assertThat(in(cloneOf(fixture.resolve(StoredFormats.REPOSITORY), clones.getLast()))
                        .json("runs", "list"))
                .isEmpty();
    }

    @Test
    void ofTwoKnownRelativesNeitherTakesWhatFormatOneStoredUnasked() {
        Path fixture = StoredFormats.FOLDER.resolve("1");
        TestRepo mine = cloneOf(fixture.resolve(StoredFormats.REPOSITORY), new TestRepo(scratch.resolve("mine")));
        TestRepo other = cloneOf(fixture.resolve(StoredFormats.REPOSITORY), new TestRepo(scratch.resolve("other")));
        teach(mine, "Tabs");
        teach(other, "Cents");
        in(mine).json("restore", fixture.resolve(StoredFormats.BACKUP).toString());

        assertThat(in(other).json("runs", "list")).isEmpty();
        in(mine).json(
                        "project",
                        "join",
                        in(mine).json("project").at("/relatives/0/projectId").asText());

        assertThat(in(mine).json("runs", "list")).isNotEmpty();
        assertThat(in(other).json("runs", "list")).isEmpty();
    }

    @Test
    void twoHomesOfOneRemoteMeetAsOneProjectAndAGuardOfEitherIsKeptInView() {
        String backup = scratch.resolve("theirs.backup").toString();
        app.repo
                .write("adr/0001-files.md", "# Storage\n\n## Decision\n\nFiles\n")
                .commit("Decide");
        TestRepo theirs = cloned("theirs");
        TestRepo mine = cloned("mine");
        try (var teammate = new TestApp(scratch.resolve("teammate"))) {
            TestShell their = TestShell.on(teammate).in(theirs.root());
            their.json("import", "adr");
            String id = their.json("decisions", "list").at("/0/decisionId").asText();
            their.json("decisions", "promote", id);
            their.json("decisions", "guard", id, "--files", "*.js", "--forbid", "sqlite");
            their.json("backup", backup);
        }
        in(mine).json("import", "adr");
        TestRepo hosted = cloneAs("hosted", "https://example.invalid/shop");
        teach(hosted, "Tabs");

        in(mine).json("restore", backup);

        assertThat(each(in(mine).json("review", "list"), "kind")).containsExactly("guard-offer");
        mine.git("remote", "set-url", "origin", "https://example.invalid/shop");
        assertThat(known(mine)).containsExactlyInAnyOrder("Files", "Tabs");
    }

    private TestRepo cloneOf(Path bundle, TestRepo clone) {
        app.repo.git(
                "clone",
                "--quiet",
                "--branch=main",
                bundle.toString(),
                clone.root().toString());
        clone.git(
                "remote",
                "set-url",
                "origin",
                "https://example.invalid/" + clone.root().getFileName());
        return clone;
    }

    private TestRepo cloned(String name) {
        app.repo.git(
                "clone",
                "--quiet",
                "--config=user.name=Cy",
                "--config=user.email=cy@example.invalid",
                ".",
                "../" + name);
        return new TestRepo(scratch.resolve(name));
    }

    private TestRepo cloneAs(String name, String remote) {
        TestRepo clone = cloned(name);
        clone.git("remote", "set-url", "origin", remote);
        return clone;
    }

    private void teach(TestRepo repo, String chosen) {
        in(repo).json("decide", "--question", "About " + chosen + "?", "--chosen", chosen);
    }

    private List<String> known(TestRepo repo) {
        return each(in(repo).json("decisions", "list"), "chosen");
    }

    /// Each command is a new process.
    private TestShell in(TestRepo repo) {
        app.restart();
        return shell.in(repo.root());
    }
}
