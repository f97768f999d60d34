package org.questrpg.web.room;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.questrpg.content.play.Broadcast;

/** Who is connected to a room, and which of them is its host. */
final class Audience {
    private final Map<Client, Optional<String>> members = new LinkedHashMap<>();
    private final Map<Client, Broadcast.Form> forms = new HashMap<>();
    /** For each member who may be back in a moment, how many of their departures are still recent. */
    private final Multiset<String> awaited = HashMultiset.create();

    void add(Client client, Optional<String> member, Broadcast.Form form) {
        members.put(client, member);
        forms.put(client, form);
    }

    Broadcast.Form form(Client client) {
        return forms.getOrDefault(client, Broadcast.Form.EVENTS);
    }

    /** Changes whose a connection is. */
    void put(Client client, Optional<String> member) {
        members.put(client, member);
    }

    void remove(Client client) {
        members.remove(client);
        forms.remove(client);
    }

    Set<Client> clients() {
        return members.keySet();
    }

    Optional<String> member(Client client) {
        return members.getOrDefault(client, Optional.empty());
    }

    boolean isPresent(String member) {
        return members.containsValue(Optional.of(member));
    }

    int connections(String member) {
        return Collections.frequency(members.values(), Optional.of(member));
    }

    /** Whether bots may play. They wait for the people who have seats, so that nobody comes back to a game that is over. */
    boolean letsBotsPlay(Roster roster) {
        return roster.ownBots().size() == roster.seats().size()
                ? !members.isEmpty()
                : roster.members().stream().anyMatch(this::isPresent);
    }

    /** Whether a person is here, playing for themselves, whom this seat keeps waiting. */
    boolean waitsFor(Seat toAct, Roster roster) {
        return roster.seats().stream()
                .filter(seat -> seat.bot().isEmpty() && !seat.isHeldBy(toAct.holder()))
                .anyMatch(seat -> seat.holder().filter(this::isPresent).isPresent());
    }

    void await(String member) {
        awaited.add(member);
    }

    void stopAwaiting(String member) {
        awaited.remove(member);
    }

    /** The member of longest standing who is here or awaited. So the role passes on, and comes back with its owner. */
    String host(Roster roster) {
        return roster.members().stream()
                .filter(member -> isPresent(member) || awaited.contains(member))
                .findFirst()
                .orElse(roster.members().get(0));
    }

    int watchers(Roster roster) {
        return (int) members.values().stream()
                .filter(member -> roster.seats().stream().noneMatch(seat -> seat.isHeldBy(member)))
                .count();
    }
}
