package org.questrpg.core.authoring;

import org.questrpg.core.Action;
import org.questrpg.core.InvalidDataException;
import org.questrpg.core.State;

/** A state that can be rebuilt from its snapshot. */
public interface Restorable<A extends Action, V> extends State<A, V> {
    /**
     * Builds the state that a snapshot describes, for the same catalog and setup as this one.
     *
     * @throws InvalidDataException if the rules could not go on from there
     */
    State<A, V> restore(Record snapshot);
}
