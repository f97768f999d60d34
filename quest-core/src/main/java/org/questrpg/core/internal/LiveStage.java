package org.questrpg.core.internal;

import com.google.common.base.Preconditions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.questrpg.core.Event;
import org.questrpg.core.Stage;
import org.questrpg.core.dice.Dice;

/** Holds an action's events back until it is complete, so that no listener sees or interrupts a half-made change. */
public final class LiveStage implements Stage {
    private Dice dice;
    private final List<Listener> listeners = new ArrayList<>();
    private final List<Event> pending = new ArrayList<>();
    /** Which of the pending events are no headlines. */
    private final BitSet details = new BitSet();

    private boolean detailWanted;
    private boolean delivering;

    private record Listener(Consumer<? super Event> consumer, boolean wantsDetail) {}

    public LiveStage(Dice dice) {
        this.dice = dice;
    }

    @Override
    public Dice dice() {
        return dice;
    }

    @Override
    public void announce(Supplier<? extends Event> event) {
        if (detailWanted) {
            Event detail = event.get();
            details.set(pending.size());
            pending.add(detail);
        }
    }

    @Override
    public void headline(Supplier<? extends Event> event) {
        if (!listeners.isEmpty()) {
            pending.add(event.get());
        }
    }

    void setDice(Dice other) {
        dice = other;
    }

    void listen(Consumer<? super Event> consumer, boolean wantsDetail) {
        Preconditions.checkState(!delivering, "a listener cannot add another");
        listeners.add(new Listener(consumer, wantsDetail));
        detailWanted |= wantsDetail;
    }

    boolean isDelivering() {
        return delivering;
    }

    void deliver() {
        if (pending.isEmpty()) {
            return;
        }
        delivering = true;
        try {
            for (int i = 0; i < pending.size(); i++) {
                tellListeners(pending.get(i), details.get(i));
            }
        } finally {
            pending.clear();
            details.clear();
            delivering = false;
        }
    }

    private void tellListeners(Event event, boolean isDetail) {
        for (int i = 0; i < listeners.size(); i++) {
            Listener listener = listeners.get(i);
            if (!isDetail || listener.wantsDetail()) {
                listener.consumer().accept(event);
            }
        }
    }
}
