# shellcheck shell=bash
# How Precedent's JVM is started: from a checkout, from a package and in the benchmarks. Every package carries a copy.

# The JVM's own messages stay off standard output, which may carry JSON or MCP.
common_flags=(
  --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Dai.djl.offline=true
  -Xlog:disable -Xlog:all=error:stderr -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xms64m -XX:+UseCompactObjectHeaders
)

# The serial collector starts soonest, but its pauses are long enough to see. G1 is made to keep the heap close to what
# is in use: it grows in steps that are a share of the limit, so the limit matters even when it is far off.
# Left to itself, it also lets the garbage of runs pile up until the heap is full, and grows the heap each time.
window_flags=(
  -XX:+UseG1GC -XX:MaxGCPauseMillis=15 -XX:GCTimeRatio=1 -Xmx2g -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=25
  -XX:+UseStringDeduplication -XX:-G1UseAdaptiveIHOP -XX:G1MixedGCCountTarget=2
)

# Only Linux can hand freed native memory back.
[[ $OSTYPE != linux* ]] || window_flags+=(-XX:TrimNativeHeapInterval=5000)

# A package is built on one processor and run on another, so its cache must hold no machine code.
# shellcheck disable=SC2034
cache_flags=(-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)

# choose_flags ARGUMENT...: sets $flags for that command line, and $window to yes if it opens the window.
# shellcheck disable=SC2034
choose_flags() {
  local word='' previous='' argument
  # The command is the first word that is no option or option's value.
  for argument; do
    case "$previous:$argument" in
      *:-h | *:--help | *:-V | *:--version) word=help ;;
      --project:* | *:-*) ;;
      *) word=${word:-$argument} ;;
    esac
    previous=$argument
  done

  flags=("${common_flags[@]}") window=
  case $word in
    '' | demo) flags+=("${window_flags[@]}") window=yes ;;
    serve | mcp | setup | models | import | restore | recall | eval) flags+=(-XX:+UseSerialGC) ;;
    # The rest are over before the optimizing compiler would repay its work.
    *) flags+=(-XX:+UseSerialGC -XX:TieredStopAtLevel=1) ;;
  esac
}

# Under any other locale the JVM loses the accents in arguments and file names.
use_utf8() {
  case "$OSTYPE:$(locale charmap 2>/dev/null)" in
    darwin* | *:UTF-8) ;;
    *) export LC_ALL=C.UTF-8 ;;
  esac
}
