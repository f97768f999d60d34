/** Checks the names that people give, and guesses the words that they meant. Start from {@link org.questrpg.core.text.Names}. */
@NullMarked
package org.questrpg.core.text;

import org.jspecify.annotations.NullMarked;
