package org.questrpg.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface whose records are told apart in JSON by a tag. Under {@code @Tagged("effect")}, the record {@code
 * FullHeal} is written as <code>{"effect": "full-heal", ...}</code>. The records that may be read are those that a sealed
 * interface permits, and those that {@link Variants} lists.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Tagged {
    /** The key that holds the tag. */
    String value();
}
