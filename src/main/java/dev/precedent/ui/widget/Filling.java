package dev.precedent.ui.widget;

import javafx.scene.layout.Region;

/// Lays a control's graphic out over its whole width. Skins give a graphic its preferred width, so it never wraps.
final class Filling {
    private Filling() {}

    static double height(Region host, Region content, double width) {
        double sides = host.snappedLeftInset() + host.snappedRightInset();
        return host.snappedTopInset() + content.prefHeight(width < 0 ? -1 : width - sides) + host.snappedBottomInset();
    }

    static void layOut(Region host, Region content) {
        content.resizeRelocate(
                host.snappedLeftInset(),
                host.snappedTopInset(),
                host.getWidth() - host.snappedLeftInset() - host.snappedRightInset(),
                host.getHeight() - host.snappedTopInset() - host.snappedBottomInset());
    }
}
