/**
 * Each game's whole state as plain records, which saves store and the hash is made of. Not part of the promised API,
 * but the names and order of the components are: they are a save's keys and the hash's input.
 */
@NullMarked
package org.questrpg.core.internal.snapshot;

import org.jspecify.annotations.NullMarked;
