#!/bin/sh
# Puts the JVM's options before "$@". Both launchers source it, with $config set to the folder that it is in.
: "${config:?}"

case " $* " in
*" simulate "* | *" serve "*)
  # Java refuses to start with two collectors, so ours gives way to the user's.
  case "${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}" in
  *+UseG1GC* | *+UseSerialGC* | *+UseZGC* | *+UseShenandoahGC* | *+UseEpsilonGC*) set -- -XX:-UseParallelGC "$@" ;;
  esac
  # A simulation keeps next to nothing, yet would fill any heap with garbage. Java takes a quarter of this as its heap,
  # unless the user gives -Xmx.
  case " $* " in
  *" simulate "*) set -- -XX:MaxRAM=800m "$@" ;;
  esac
  set -- "@$config/busy.options" "$@"
  ;;
# A game waits for its player, so the quick compiler is all that it needs.
*) set -- -XX:TieredStopAtLevel=1 "$@" ;;
esac
set -- -Xlog:disable -XX:-UsePerfData "$@"
