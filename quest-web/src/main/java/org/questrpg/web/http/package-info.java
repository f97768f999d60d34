/**
 * The way in: the page's files, the routes and the sockets, with the checks and limits that stand before a room. Start
 * from {@link org.questrpg.web.http.Routes}.
 */
@NullMarked
package org.questrpg.web.http;

import org.jspecify.annotations.NullMarked;
