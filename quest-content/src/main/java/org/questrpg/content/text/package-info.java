/** Styled text, and its layout in columns. Start from {@link org.questrpg.content.text.Text}. */
@NullMarked
package org.questrpg.content.text;

import org.jspecify.annotations.NullMarked;
