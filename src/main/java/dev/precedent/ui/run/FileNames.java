package dev.precedent.ui.run;

import dev.precedent.ui.base.Refresher;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/// Completes the file name that is being typed after an `@`.
final class FileNames extends VBox {
    private static final int OFFERED = 5;
    private static final Pattern MENTION = Pattern.compile("(?<!\\S)@(\\S*)\\z");

    private final TextArea field;
    private final Consumer<String> chosen;
    private List<String> offers = List.of();
    private int current;

    FileNames(WindowContext context, TextArea field, Consumer<String> chosen) {
        this.field = field;
        this.chosen = chosen;
        var search = new Refresher<List<String>>(
                context.calls(),
                () -> {
                    Optional<String> typed = mention().map(found -> found.group(1));
                    return () -> typed.map(part -> context.session().runs().filesLike(part, OFFERED))
                            .orElse(List.of());
                },
                found -> offer(mention().isPresent() ? found : List.of(), 0),
                _ -> {});
        field.caretPositionProperty().subscribe((_, _) -> {
            if (mention().isPresent() || !offers.isEmpty()) {
                search.request();
            }
        });
        Ui.named(Ui.styled(this, "task-context"), "file-names", "Matching files");
        offer(List.of(), 0);
    }

    void hear(KeyEvent press) {
        if (offers.isEmpty() || mention().isEmpty() || press.isShiftDown()) {
            return;
        }
        switch (press.getCode()) {
            case UP, DOWN ->
                offer(offers, Math.floorMod(current + (press.getCode() == KeyCode.UP ? -1 : 1), offers.size()));
            case ENTER, TAB -> take(offers.get(current));
            case ESCAPE -> offer(List.of(), 0);
            default -> {
                return;
            }
        }
        press.consume();
    }

    private Optional<MatchResult> mention() {
        return MENTION.matcher(field.getText().substring(0, Math.min(field.getCaretPosition(), field.getLength())))
                .results()
                .findFirst();
    }

    private void offer(List<String> paths, int index) {
        offers = paths;
        current = index;
        getChildren()
                .setAll(paths.stream()
                        .map(path -> {
                            Button offer = Ui.link(path, Feather.FILE_TEXT, () -> take(path));
                            offer.setFocusTraversable(false);
                            offer.setMinWidth(0);
                            offer.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
                            return Ui.styled(offer, path.equals(paths.get(index)) ? "current" : "other");
                        })
                        .toList());
        Ui.show(this, !paths.isEmpty());
    }

    private void take(String path) {
        mention().ifPresent(found -> field.replaceText(found.start(), found.end(), path + " "));
        offer(List.of(), 0);
        chosen.accept(path);
    }
}
