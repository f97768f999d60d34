/** The browser game. Start from {@link org.questrpg.web.WebServer}. Nothing here is a promised Java API. */
@NullMarked
package org.questrpg.web;

import org.jspecify.annotations.NullMarked;
