/**
 * Styled lines of text, measured in terminal columns, and tables and frames made of them. Start from {@link
 * org.questrpg.terminal.text.Text}.
 */
@NullMarked
package org.questrpg.terminal.text;

import org.jspecify.annotations.NullMarked;
