/** The web server under load, and across a kill. Start from {@link org.questrpg.benchmarks.load.LoadBenchmark}. */
@NullMarked
package org.questrpg.benchmarks.load;

import org.jspecify.annotations.NullMarked;
