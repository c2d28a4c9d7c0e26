# shellcheck shell=bash
# The system libraries that JavaFX loads on Linux. Each is written as FILE:DEBIAN:FEDORA:ARCH, with its packages.

text_libraries='libpangoft2-1.0.so.0:libpangoft2-1.0-0:pango:pango
libfreetype.so.6:libfreetype6:freetype:freetype2
libfontconfig.so.1:fontconfig:fontconfig:fontconfig'
window_libraries='libgtk-3.so.0:libgtk-3-0:gtk3:gtk3
libXtst.so.6:libxtst6:libXtst:libxtst'
font='a font:fonts-dejavu-core:dejavu-sans-fonts:ttf-dejavu'

# missing text|window: prints the lines above for what this machine lacks. Without ldconfig there is no telling.
missing() {
  local wanted=$text_libraries present line
  [ "$1" = text ] || wanted+=$'\n'$window_libraries
  present=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  present+=$(IFS=: && for folder in ${LD_LIBRARY_PATH:-}; do ls "$folder" 2>/dev/null || true; done)
  for line in $wanted; do
    [[ $present == *"${line%%:*}"* ]] || printf '%s\n' "$line"
  done
  if [[ $present != *libfontconfig* ]] || { type -P fc-list >/dev/null && [ -z "$(fc-list)" ]; }; then
    printf '%s\n' "$font"
  fi
}

# install_command LINES: prints the command that installs them, to be run as root.
install_command() {
  local command='apt-get install -y' column=2
  if type -P dnf >/dev/null; then
    command='dnf install -y' column=3
  elif type -P pacman >/dev/null; then
    command='pacman -S --noconfirm' column=4
  fi
  printf '%s %s\n' "$command" "$(cut -d: -f"$column" <<<"$1" | paste -sd' ' -)"
}

# require_libraries text|window WHO
require_libraries() {
  local lacking
  lacking=$(missing "$1")
  [ -z "$lacking" ] || fail "$2 cannot start without $(cut -d: -f1 <<<"$lacking" | paste -sd, - | sed 's/,/, /g'). Install with:
  sudo $(install_command "$lacking")"
}
