/** What the lab has found, as text, JSON or a page, and catalogs as tables. Start from {@link org.questrpg.content.report.Report}. */
@NullMarked
package org.questrpg.content.report;

import org.jspecify.annotations.NullMarked;
