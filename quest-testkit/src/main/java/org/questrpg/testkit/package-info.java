/** Tests that any game should pass. Start from {@link org.questrpg.testkit.GameContract}. */
@NullMarked
package org.questrpg.testkit;

import org.jspecify.annotations.NullMarked;
