/** Stacks catalog files into one catalog, and describes their format. Start from {@link Loader}. */
@NullMarked
package org.questrpg.content.internal.catalog;

import org.jspecify.annotations.NullMarked;
