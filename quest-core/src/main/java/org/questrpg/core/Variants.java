package org.questrpg.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists records of {@link Tagged} interfaces. On such an interface it names those that every game has. On a record,
 * such as a catalog, it adds those that may stand anywhere inside that record.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Variants {
    /** The records. */
    Class<? extends Record>[] value();
}
