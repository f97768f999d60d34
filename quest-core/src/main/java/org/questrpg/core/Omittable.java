package org.questrpg.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component that JSON may leave out, and that is neither written nor hashed while it has its default. That is
 * 0, false, an empty text, list, set or map, an enum's {@code NONE} or else its first constant, or a record with every component left out.
 * A number's default may lie outside its {@link Range}, to stand for "none".
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Omittable {
    /** The default of a number. */
    int value() default 0;

    /** Whether it is written even with its default, for readers that expect the key. */
    boolean written() default false;
}
