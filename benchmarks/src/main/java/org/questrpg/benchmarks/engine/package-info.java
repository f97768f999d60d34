/** What a step and a fork cost, by JMH. */
@NullMarked
package org.questrpg.benchmarks.engine;

import org.jspecify.annotations.NullMarked;
