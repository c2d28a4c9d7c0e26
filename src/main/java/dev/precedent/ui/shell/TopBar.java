package dev.precedent.ui.shell;

import atlantafx.base.theme.Styles;
import dev.precedent.model.Words;
import dev.precedent.model.project.Project;
import dev.precedent.ui.base.Command;
import dev.precedent.ui.page.Navigator;
import dev.precedent.ui.page.Page;
import dev.precedent.ui.page.WindowContext;
import dev.precedent.ui.widget.Segments;
import dev.precedent.ui.widget.Ui;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/// The project switcher, the tabs, and the way into the palette.
final class TopBar extends HBox {
    TopBar(WindowServices shared, Opener opener, WindowContext context) {
        super(8);
        getStyleClass().add("top-bar");
        Button palette = Ui.button(
                "Commands    " + KeyCombination.valueOf(Palette.KEYS).getDisplayText(),
                Feather.SEARCH,
                () -> shared.dialogs().show(Palette.of(context.commands())),
                "palette-button");

        Button theme = Ui.iconButton(Feather.MOON, "Switch between light and dark", shared.theme()::toggle);
        theme.graphicProperty()
                .bind(Ui.whileShown(this, shared.theme().dark())
                        .map(dark -> Ui.icon(dark ? Feather.SUN : Feather.MOON)));
        getChildren()
                .addAll(
                        StartViews.logo(),
                        switcher(shared, opener, context.project()),
                        tabs(context),
                        Ui.spacer(),
                        palette,
                        theme);
    }

    private static MenuButton switcher(WindowServices shared, Opener opener, Project project) {
        MenuButton switcher = Ui.styled(new MenuButton(Words.shorten(project.name(), 28)), Styles.FLAT, "switcher");
        switcher.setMnemonicParsing(false);
        switcher.setTooltip(Ui.tooltip(project.root().toString()));
        shared.recent().folders().stream()
                .filter(folder -> !folder.equals(project.root().toString()))
                .map(folder -> Ui.menuItem(
                        RecentProjects.nameOf(folder),
                        () -> opener.open(() -> Path.of(folder), shared.toasts()::failed)))
                .forEach(switcher.getItems()::add);
        if (!switcher.getItems().isEmpty()) {
            switcher.getItems().add(new SeparatorMenuItem());
        }
        switcher.getItems()
                .addAll(
                        Ui.menuItem("Open a project…", () -> OpenSheet.show(shared, opener)),
                        Ui.menuItem("Open a fresh demo project", opener::openDemo));
        return Ui.named(Ui.rigid(switcher), "project", "Project " + project.name());
    }

    private static Node tabs(WindowContext context) {
        Navigator navigator = context.navigator();
        List<Page> pages = navigator.pages();
        Segments<Page> tabs = Ui.styled(new Segments<>(navigator.current(), pages, _ -> ""), "tabs");
        for (Page page : pages) {
            ObservableValue<Number> waiting = page.waiting();
            Label count = Ui.when(waiting.map(number -> number.intValue() > 0), Ui.label("", "count"));
            count.textProperty().bind(waiting.map(number -> number.intValue() > 99 ? "99+" : number.toString()));
            ToggleButton tab =
                    Ui.named(tabs.button(page), "tab-" + page.title().toLowerCase(Locale.ROOT), page.title());
            tab.setGraphic(Ui.row(6, Ui.icon(page.icon()), Ui.label(page.title()), count));
            context.commands()
                    .add(Command.of("Go to " + page.title(), page.icon(), () -> navigator.show(page))
                            .on("Shortcut+" + (pages.indexOf(page) + 1)));
        }
        return tabs;
    }
}
