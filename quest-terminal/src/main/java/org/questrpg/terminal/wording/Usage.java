package org.questrpg.terminal.wording;

/** A command as {@code help} lists it: what to type, and what that does. */
public record Usage(String form, String meaning) {}
