package dev.precedent.workspace;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.precedent.model.Id;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Puts copies in the place of a worktree's links while an unconfined check runs. Through a link, the check could
/// write to the developer's folders, and a package there would import its unchanged siblings.
///
/// The copies are kept with the worktree, so a later check costs only what has changed.
final class LinkedCopies implements AutoCloseable {
    private final Path store;
    private final Path files;
    private final Path checkout;
    private final List<String> replaced = new ArrayList<>();

    LinkedCopies(Path store, Path files, Path checkout) {
        this.store = store;
        this.files = files;
        this.checkout = checkout;
    }

    /// @param links paths in the worktree that lead to the same paths in the checkout
    void replace(List<String> links) throws IOException {
        for (String link : links) {
            Path place = files.resolve(link);
            ScratchFolders.relink(place, checkout.resolve(link));
            Files.delete(place);
            replaced.add(link);
            if (Files.exists(kept(link), NOFOLLOW_LINKS)) {
                Files.move(kept(link), place);
            }
            new TreeCopy(checkout, files, link).update();
        }
    }

    @Override
    public void close() throws IOException {
        for (String link : replaced) {
            Path place = files.resolve(link);
            if (Files.exists(place, NOFOLLOW_LINKS)) {
                Files.createDirectories(store);
                Files.move(place, kept(link));
            }
            ScratchFolders.relink(place, checkout.resolve(link));
        }
    }

    private Path kept(String link) {
        return store.resolve(Id.derivedValue(link));
    }
}
