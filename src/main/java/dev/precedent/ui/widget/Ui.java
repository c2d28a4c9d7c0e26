package dev.precedent.ui.widget;

import atlantafx.base.theme.Styles;
import dev.precedent.ui.base.Command;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// Short ways to make the plain controls. Looks belong in the stylesheets: these only name style classes.
public final class Ui {
    public static final String MUTED = "muted";
    public static final String SMALL = "fine";
    public static final String STRONG = "strong";
    public static final String MONO = "mono";
    public static final String HEADING = "heading";
    public static final String TITLE = "headline";
    public static final String TONED = "toned";
    public static final String CARD = "panel-card";

    /// The toolkit breaks a line only at a space, and this one is too thin to see.
    public static final String HAIR = "\u200A";

    private static final Pattern LONG_WORD = Pattern.compile("\\S{28,}");

    private Ui() {}

    /// So that a long path breaks between its folders.
    static String breakable(String text) {
        return LONG_WORD
                .matcher(text)
                .replaceAll(word -> Matcher.quoteReplacement(word.group().replace("/", "/" + HAIR)));
    }

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /// Gives the node the id that tests find it by, and the name that a screen reader says.
    public static <N extends Node> N named(N node, String id, String accessibleName) {
        node.setId(id);
        node.setAccessibleText(accessibleName);
        return node;
    }

    /// One line that is never cut.
    public static Label label(String text, String... styleClasses) {
        return rigid(styled(new Label(text), styleClasses));
    }

    /// One line that gives way to its neighbours. When it is cut, a tooltip has the whole.
    public static Label line(String text, String... styleClasses) {
        Label label = styled(new Label(text), styleClasses);
        label.setMinWidth(0);
        label.setOnMouseEntered(_ -> label.setTooltip(label.isTextTruncated() ? tooltip(label.getText()) : null));
        return label;
    }

    /// As many lines as the text needs.
    public static Label text(String text, String... styleClasses) {
        Label label = styled(new Label(List.of(styleClasses).contains(MONO) ? text : breakable(text)), styleClasses);
        label.setWrapText(true);
        label.setMinSize(0, Region.USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }

    /// Code or a program's output, wrapped, with Copy in its context menu.
    public static Label code(String text) {
        return copyable(text(text.stripTrailing(), MONO, "code-block"));
    }

    public static Label copyable(Label label) {
        label.setContextMenu(new ContextMenu(
                menuItem("Copy", () -> copy(label.getText().replace(HAIR, "")))));
        return label;
    }

    /// An icon and a few muted words.
    public static Label fact(Ikon icon, String text) {
        Label label = label(text, MUTED, SMALL, "fact");
        label.setGraphic(icon(icon));
        return label;
    }

    public static FontIcon icon(Ikon icon, String... styleClasses) {
        return styled(new FontIcon(icon), styleClasses);
    }

    /// A large icon on a tile of the tone's colour.
    public static Node emblem(Ikon icon) {
        return styled(new StackPane(icon(icon)), "emblem");
    }

    public static Button button(String text, Runnable action, String... styleClasses) {
        var button = new Button(text);
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> action.run());
        return rigid(styled(button, styleClasses));
    }

    public static Button button(String text, Ikon icon, Runnable action, String... styleClasses) {
        Button button = button(text, action, styleClasses);
        button.setGraphic(icon(icon));
        return button;
    }

    /// A button for a command. While that is unavailable the button is disabled, and its tooltip says why.
    public static Region button(String text, Command command, String... styleClasses) {
        Button button = button(text, command.icon(), command::run, styleClasses);
        button.disableProperty().bind(command.obstacle().map(reason -> !reason.isEmpty()));
        button.accessibleHelpProperty().bind(command.obstacle());
        button.setMaxWidth(Double.MAX_VALUE);
        String title = command.keys().isEmpty() ? command.title() : command.title() + " (" + command.keys() + ")";
        Tooltip tooltip = tooltip(title);
        tooltip.textProperty().bind(command.obstacle().map(reason -> reason.isEmpty() ? title : reason));
        // A disabled control gets no mouse events, so the tooltip goes on a holder.
        var holder = new StackPane(button);
        Tooltip.install(holder, tooltip);
        return holder;
    }

    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = button("", icon, action, Styles.FLAT, "icon-button");
        button.setAccessibleText(name);
        button.setTooltip(tooltip(name));
        return button;
    }

    public static Button iconButton(Command command) {
        return iconButton(command.icon(), command.title(), command::run);
    }

    /// A lesser action, in the look of a link.
    public static Button link(String text, Runnable action) {
        return button(text, action, Styles.FLAT, "link");
    }

    public static Button link(String text, Ikon icon, Runnable action) {
        return button(text, icon, action, Styles.FLAT, "link");
    }

    /// A row or card that acts when clicked, and so can be reached by keyboard too.
    public static Button clickable(Region content, String accessibleName, Runnable action) {
        Button button = new ContentButton(content);
        button.setAccessibleText(accessibleName);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        var item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static Tooltip tooltip(String text) {
        var tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        tooltip.setShowDelay(javafx.util.Duration.millis(350));
        return tooltip;
    }

    public static HBox row(double gap, Node... children) {
        var row = new HBox(gap, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static VBox column(double gap, Node... children) {
        return new VBox(gap, children);
    }

    /// A heading above its content.
    public static VBox section(String heading, Node... content) {
        VBox section = column(6, label(heading, HEADING));
        section.getChildren().addAll(content);
        return section;
    }

    /// A heading above a list, which takes no room when the list is empty.
    public static VBox section(String heading, List<? extends Node> items) {
        VBox section = section(heading, items.toArray(Node[]::new));
        show(section, !items.isEmpty());
        return section;
    }

    public static Region spacer() {
        return grow(new Region());
    }

    /// Lets the node take the room that is left in its row or column.
    public static <R extends Region> R grow(R region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    /// Keeps the node from being squeezed.
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static ScrollPane scroll(Node content) {
        var scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return grow(scroll);
    }

    /// Shows the node, and gives it room, only while the condition holds.
    public static <N extends Node> N when(ObservableValue<Boolean> condition, N node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    /// The value, heard only while the node is in a scene. Long-lived state then neither keeps a closed view alive
    /// nor makes a hidden one work.
    public static <T> ObservableValue<T> whileShown(Node node, ObservableValue<T> value) {
        // Not `isNotNull()`: the node would hold that binding weakly, and the view would go deaf at the next
        // collection.
        return value.when(node.sceneProperty().map(_ -> true).orElse(false));
    }

    /// A column with a node for each item, which takes no room when there are none. It is drawn again only when the
    /// items differ, so typing and focus in it survive other changes.
    public static <T> VBox each(ObservableValue<List<T>> items, Function<T, Node> draw) {
        VBox column = column(6);
        items.subscribe(all -> {
            column.getChildren().setAll(all.stream().map(draw).toList());
            show(column, !all.isEmpty());
        });
        return column;
    }

    /// As [#each], for a value that may be absent.
    public static <T> VBox maybe(ObservableValue<Optional<T>> value, Function<T, Node> draw) {
        return each(value.map(present -> present.stream().toList()), draw);
    }

    /// As [#each], for one value.
    public static <T> VBox one(ObservableValue<T> value, Function<T, Node> draw) {
        return each(value.map(List::of), draw);
    }

    /// The node, its parent, and so on up to the root.
    static Stream<Node> lineage(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
