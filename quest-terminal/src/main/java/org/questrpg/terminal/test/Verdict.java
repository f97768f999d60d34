package org.questrpg.terminal.test;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** How one script went. */
record Verdict(Path file, Optional<String> failure, Duration time) {}
