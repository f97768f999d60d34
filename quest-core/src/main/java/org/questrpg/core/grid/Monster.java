package org.questrpg.core.grid;

import org.questrpg.core.Who;
import org.questrpg.core.authoring.Amounts;
import org.questrpg.core.combat.Creature;
import org.questrpg.core.combat.Figure;
import org.questrpg.core.dice.Dice;

/**
 * A monster of The Quest, in a fight. Its strength is its damage and its agility is its chance to dodge; all three
 * statistics are in hundredths, so that a small one still falls by a tenth and not by a whole point. {@link
 * QuestGame#monster} makes one.
 */
public final class Monster extends Creature {
    static final int HUNDREDTHS = 100;

    private final Bestiary.Breed breed;

    Monster(int place, Bestiary.Breed breed) {
        super(
                new Who(true, place, breed.template().id(), breed.template().name()),
                breed.template().level(),
                breed.template().fullHp(),
                (long) breed.template().damage() * HUNDREDTHS,
                (long) breed.template().defense() * HUNDREDTHS,
                (long) breed.template().dodge() * HUNDREDTHS,
                breed.moves(),
                breed.statuses());
        this.breed = breed;
    }

    Monster(int place, Bestiary.Breed breed, QuestSnapshot.MonsterState stored) {
        super(
                new Who(true, place, breed.template().id(), breed.template().name()),
                stored.level(),
                breed.template().fullHp() + stored.extraHp(),
                stored.damage(),
                stored.defense(),
                stored.dodge(),
                breed.moves(),
                breed.statuses());
        this.breed = breed;
        setHp(stored.hp());
    }

    /** A copy, for forking a match. */
    public Monster(Monster other) {
        super(other);
        this.breed = other.breed;
    }

    /** Its entry of the catalog, scaled to its level. */
    public MonsterTemplate template() {
        return breed.template();
    }

    /** In whole points, as a catalog gives them. */
    @Override
    public long ownFigure(Figure figure) {
        return figure == Figure.HP ? fullHp() : super.ownFigure(figure) / HUNDREDTHS;
    }

    @Override
    protected void setOwnFigure(Figure figure, long value) {
        if (figure == Figure.HP) {
            super.setOwnFigure(figure, value);
        } else {
            long hundredths = value * HUNDREDTHS + super.ownFigure(figure) % HUNDREDTHS;
            super.setOwnFigure(figure, Math.min(figure == Figure.AGILITY ? Dice.CERTAIN : Amounts.MAX, hundredths));
        }
    }
}
