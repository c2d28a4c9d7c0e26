#!/usr/bin/env bash
# jpackage runs this in the folder that it is about to pack. $IMAGE is the finished image, and $JLINK this folder.
set -euo pipefail

# jpackage's copies have new dates, and the AOT cache serves only jars with the dates that it recorded.
app=$(dirname "$(find "$PWD" -name precedent.jar)")
find "$app" -name '*.jar' -exec touch -r "$IMAGE/lib/app/precedent.jar" {} +

[[ $OSTYPE == linux* ]] || exit 0
root=${app%/opt/precedent/lib/app}

# jpackage's own launcher can set neither the locale nor flags by command.
rm "$root/opt/precedent/bin/precedent" "$root"/opt/precedent/lib/{libapplauncher.so,app/precedent.cfg}
install -m 755 "$IMAGE/bin/precedent" "$root/opt/precedent/bin"
# Its stand-ins for an icon and a licence say nothing true.
rm -rf "$root"/opt/precedent/{lib/precedent.png,share}

# As files of the package, these need no installation script, and no desktop to be there.
install -D -m 644 -t "$root/usr/share/applications" "$JLINK/linux/precedent.desktop"
install -D -m 644 "$JLINK/../resources/icon.png" "$root/usr/share/icons/hicolor/256x256/apps/precedent.png"
install -D -m 644 -t "$root/usr/share/doc/precedent" "$JLINK/linux/copyright"
install -d "$root/usr/bin"
ln -s /opt/precedent/bin/precedent "$root/usr/bin/precedent"
