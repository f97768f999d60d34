package org.questrpg.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The allowed values of a whole number, or of each one in a list, set or map. Validation, error messages and the JSON
 * Schema all read them from here.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Range {
    /** The least allowed value. */
    long min() default 0;

    /** The greatest allowed value. */
    long max() default 1_000_000;
}
