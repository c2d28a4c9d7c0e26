# shellcheck shell=bash
# Finds JDK 25 and Maven, or installs them from conda-forge into the user's cache. Sourced by ./precedent and ./check.
# It runs on the bash 3.2 of macOS, and writes only to standard error.

say() { printf '%s\n' "$*" >&2; }

# Status 3 is Precedent's own for something that it needs and cannot have.
fail() {
  say "$*"
  exit 3
}

# The same folder as dev.precedent.services.Folders.
case "${XDG_CACHE_HOME:-}:$OSTYPE" in
  /*) cache=$XDG_CACHE_HOME/precedent ;;
  *:darwin*) cache=$HOME/Library/Caches/precedent ;;
  *) cache=$HOME/.cache/precedent ;;
esac
programs=$cache/programs

# with_lock FILE COMMAND...: runs the command in a subshell, one process at a time. macOS has no flock, so the lock is
# a link that names its owner, and one whose owner has died is broken.
with_lock() (
  lock=$1 waited=
  shift
  folder=$(dirname "$lock")
  mkdir -p "$folder" 2>/dev/null || true
  [ -w "$folder" ] || fail "Cannot write to $folder."
  until ln -s "$$" "$lock" 2>/dev/null; do
    owner=$(readlink "$lock") || [ ! -e "$lock" ] || fail "$lock is in the way. Delete it."
    if [ -n "$owner" ] && ! kill -0 "$owner" 2>/dev/null; then
      [ "$(readlink "$lock")" != "$owner" ] || rm -f "$lock"
    else
      [ -n "$waited" ] || say "Waiting for process $owner, which holds $lock"
      waited=yes
      sleep 1
    fi
  done
  trap 'rm -f "$lock"' EXIT
  "$@"
)

# Prints the path of micromamba, mamba or conda.
installer() {
  type -P micromamba || type -P mamba || type -P conda || {
    [ -x "$programs/micromamba" ] || fetch_micromamba >&2 || exit
    printf '%s\n' "$programs/micromamba"
  }
}

fetch_micromamba() {
  local releases=${MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases/latest/download}
  local part=$programs/micromamba.$$ asset published actual
  case "$(uname -sm)" in
    "Linux x86_64") asset=micromamba-linux-64 ;;
    "Linux aarch64") asset=micromamba-linux-aarch64 ;;
    "Darwin x86_64") asset=micromamba-osx-64 ;;
    "Darwin arm64") asset=micromamba-osx-arm64 ;;
    *) fail "Install JDK 25 and Maven, and try again: there is no micromamba for $(uname -sm) to do it." ;;
  esac
  say "Downloading micromamba"
  if ! download "$releases/$asset" >"$part" || ! published=$(download "$releases/$asset.sha256"); then
    rm -f "$part"
    fail "Could not download micromamba. Try again, or put micromamba, mamba or conda on the PATH."
  fi
  actual=$(if type -P sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$part")
  if [ "${actual:0:64}" != "${published:0:64}" ]; then
    rm -f "$part"
    fail "The checksum of micromamba is wrong, so it was not run. Try again."
  fi
  chmod +x "$part" && mv "$part" "$programs/micromamba"
}

download() {
  if type -P curl >/dev/null; then curl -fsSL --connect-timeout 10 "$1"; else wget -q -T 30 -O - "$1"; fi
}

# install_program FOLDER TITLE ARGUMENT...: as in dev.precedent.services.install.Programs, the marker is written last.
install_program() {
  local prefix=$programs/$1 title=$2 conda output
  shift 2
  [ ! -e "$prefix/.installed" ] || return 0
  conda=$(installer) || exit
  say "Installing $title from conda-forge in $prefix"
  rm -rf "$prefix"
  output=$(MAMBA_ROOT_PREFIX=$prefix.packages CONDA_PKGS_DIRS=$prefix.packages/pkgs \
    CONDA_REGISTER_ENVS=false MAMBA_REGISTER_ENVS=false \
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" 2>&1 </dev/null) ||
    fail "$output"$'\n'"Could not install $title. Check the connection and try again, or install it yourself."
  rm -rf "$prefix.packages"
  touch "$prefix/.installed"
}

is_jdk_25() { [ -x "$1/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$1/release"; }

# Sets $jdk.
find_jdk() {
  local javac
  javac=$(type -P javac) && javac=$(readlink -f "$javac" 2>/dev/null) || javac=
  for jdk in "${JAVA_HOME:-}" "${javac%/bin/javac}" /usr/lib/jvm/*25* \
    {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home "$HOME"/{.sdkman/candidates/java,.jdks}/*25*; do
    if is_jdk_25 "$jdk"; then return; fi
  done
  jdk=$programs/jdk/lib/jvm
  [ -e "$programs/jdk/.installed" ] || with_lock "$programs/jdk.lock" install_jdk || exit
}

install_jdk() {
  install_program jdk "JDK 25" openjdk=25
  # Like a distribution's own JDK, trust the authorities that the system does: a company's proxy may be among them.
  local trusted
  for trusted in /etc/ssl/certs/java/cacerts /etc/pki/java/cacerts; do
    if [ -r "$trusted" ]; then ln -sf "$trusted" "$jdk/lib/security/cacerts"; fi
  done
}

# Sets $mvn, to Maven 3.8 or later.
find_maven() {
  if ! mvn=$(type -P mvn) || ! maven --version 2>&1 | grep -E 'Maven (3\.([89]|[1-9][0-9])|[4-9])' >/dev/null; then
    mvn=$programs/maven/bin/mvn
    with_lock "$programs/maven.lock" install_program maven Maven --no-deps 'maven>=3.9,<4' || exit
  fi
}

maven() { JAVA_HOME=$jdk PATH=$jdk/bin:$PATH "$mvn" --batch-mode --no-transfer-progress "$@" </dev/null; }
