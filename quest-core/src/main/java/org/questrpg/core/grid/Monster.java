package org.questrpg.core.grid;

import org.questrpg.core.Stage;
import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Role;
import org.questrpg.core.combat.Stat;

/**
 * A monster in a fight. Its strength is its damage and its agility is its chance to dodge; all three statistics are in
 * hundredths, so that a small one still falls by a tenth and not by a whole point (Q24).
 */
final class Monster extends Role {
    static final int HUNDREDTHS = 100;

    private static final int WEAKENING_PERCENT = 10;

    private final MonsterTemplate template;

    /** A monster as it enters a fight, from a template of the fight's level. */
    Monster(int place, MonsterTemplate template) {
        super(
                new Who(true, place, template.id(), template.name()),
                template.level(),
                (long) Hero.HP_PER_LEVEL * template.level(),
                (long) template.damage() * HUNDREDTHS,
                (long) template.defense() * HUNDREDTHS,
                (long) template.dodge() * HUNDREDTHS);
        this.template = template;
    }

    Monster(int place, MonsterTemplate template, QuestSnapshot.MonsterState stored) {
        super(
                new Who(true, place, template.id(), template.name()),
                stored.level(),
                stored.hp(),
                stored.damage(),
                stored.defense(),
                stored.dodge());
        this.template = template;
    }

    Monster(Monster other) {
        super(other);
        this.template = other.template;
    }

    MonsterTemplate template() {
        return template;
    }

    @Override
    public long fullHp() {
        return (long) Hero.HP_PER_LEVEL * level();
    }

    @Override
    public boolean choosesActions() {
        return false;
    }

    @Override
    protected long effective(Stat stat, long own) {
        return own;
    }

    void weaken(Element element, Stage stage) {
        Stat stat = switch (element) {
            case ICE -> Stat.STRENGTH;
            case FIRE -> Stat.DEFENSE;
            case LIGHTNING -> Stat.AGILITY;
        };
        long before = own(stat);
        raise(stat, -Amounts.percent(before, WEAKENING_PERCENT));
        stage.announce(() -> new QuestEvent.Weakened(who(), element, before, own(stat)));
    }
}
