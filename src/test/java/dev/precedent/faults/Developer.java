package dev.precedent.faults;

import dev.precedent.testing.TestRepo;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// One person's home, clone and Precedent process.
record Developer(String name, Path home, TestRepo repo, Map<String, String> env, AppProcess app) {
    static Path homeOf(Path scratch, String name) {
        return scratch.resolve(name, "home");
    }

    /// Clones `origin` into a folder of their own.
    static Developer in(Path scratch, String name, TestRepo origin, Map<String, String> services, String... wrapper) {
        Path home = homeOf(scratch, name);
        TestRepo repo = TestRepo.in(scratch.resolve(name, "shop"));
        repo.git("remote", "add", "origin", origin.root().toString());
        repo.git("pull", "--quiet", "origin", "main");
        repo.git("config", "user.name", name);
        var env = new HashMap<>(services);
        env.put("PATH", System.getenv("PATH"));
        env.put("PRECEDENT_HOME", home.toString());
        return new Developer(name, home, repo, env, new AppProcess(repo.root(), env, List.of(wrapper)));
    }
}
