package org.questrpg.cli.quest.screen;

import org.questrpg.content.text.Figures;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;
import org.questrpg.core.combat.BattleView;
import org.questrpg.core.grid.QuestView;
import org.questrpg.core.grid.QuestView.HeroView;
import org.questrpg.core.grid.QuestView.MonsterView;
import org.questrpg.terminal.screen.Gauges;
import org.questrpg.terminal.screen.Moment;
import org.questrpg.terminal.screen.tty.Canvas;
import org.questrpg.terminal.wording.Narrator;
import org.questrpg.terminal.wording.Phrases;

/** Both sides of a fight, over the acting hero's choices and the messages. */
final class FightScreen {
    private static final int WIDEST = 110;
    private static final int ROOM_FOR_MAP = 36;
    private static final int TALL = 30;
    private static final int LEAST_LOG = 5;
    private static final int MOST_CHOICES = 8;
    private static final int BLOW_COLUMNS = 6;

    private FightScreen() {}

    static void draw(Canvas whole, Moment<QuestView> moment, Focus focus) {
        QuestView view = moment.view();
        BattleView battle = view.battle().orElseThrow();
        boolean withMap = whole.width() >= 80 + ROOM_FOR_MAP;
        Canvas canvas = whole.left(withMap ? Math.min(WIDEST, whole.width() - ROOM_FOR_MAP) : WIDEST);
        int pitch = canvas.height() >= TALL ? 4 : 3;
        int sideRows = pitch * (view.heroes().size() - 1) + 5;
        int split = canvas.width() * 2 / 5;
        Canvas heroes = canvas.top(sideRows).left(split).box(Text.of("Party"));
        Canvas monsters = canvas.top(sideRows).rightOf(split).box(Text.of("Monsters, round ", battle.round()));
        for (HeroView hero : view.heroes()) {
            hero(
                    heroes.below(pitch * hero.who().index()),
                    moment,
                    hero,
                    battle.actor().equals(hero.who()));
        }
        for (MonsterView monster : view.monsters()) {
            boolean target = moment.isChoosing() && monster.who().index() == focus.tab();
            monster(monsters.below(pitch * monster.who().index()), moment, monster, target);
        }
        int choiceRows = Math.min(MOST_CHOICES, canvas.height() - sideRows - LEAST_LOG - 2) + 2;
        choiceRows = moment.mode() == Moment.Mode.CHOOSING ? Math.min(choiceRows, FightMenu.longest(view) + 2) : 0;
        if (choiceRows > 0) {
            choices(canvas.below(sideRows).top(choiceRows), moment, focus);
        }
        moment.messages().draw(canvas.below(sideRows + choiceRows).rightOf(1));
        if (withMap) {
            WorldMap map = WorldMap.fitting(view, whole.width() - canvas.width(), whole.height());
            map.draw(whole.part(canvas.width(), 0, map.width(), map.height()));
        }
    }

    private static void choices(Canvas canvas, Moment<QuestView> moment, Focus focus) {
        QuestView view = moment.view();
        Text actor = Gauges.name(view.battle().orElseThrow().actor(), canvas.width() / 3);
        Text target = Narrator.name(view.monsters().get(focus.tab()).who());
        FightMenu.of(view, focus.tab()).draw(canvas.box(Text.of(actor, "'s turn, against ", target)), focus.row());
    }

    private static void hero(Canvas canvas, Moment<QuestView> moment, HeroView hero, boolean acts) {
        long hp = Gauges.hp(moment, hero.who(), hero.hp());
        heading(canvas, moment, hero.who(), acts, hp == 0 ? "fainted" : "L" + hero.level());
        canvas.write(2, 1, Text.of("HP ", Gauges.health(hp, hero.fullHp(), canvas.width() - 5)));
        canvas.write(2, 2, Text.of("MP ", Gauges.of(hero.mana(), hero.fullMana(), canvas.width() - 5, Style.MANA)));
    }

    private static void monster(Canvas canvas, Moment<QuestView> moment, MonsterView monster, boolean target) {
        long hp = Gauges.hp(moment, monster.who(), monster.hp());
        heading(
                canvas,
                moment,
                monster.who(),
                target,
                hp == 0 ? "defeated" : "L" + monster.level() + " " + Phrases.word(monster.kind()));
        int half = canvas.width() * 2 / 5;
        canvas.write(2, 1, Gauges.health(hp, monster.fullHp(), half));
        if (hp == 0) {
            return;
        }
        for (BattleView.Threat threat : moment.view().battle().orElseThrow().threats()) {
            if (threat.attacker().equals(monster.who())) {
                String damage = Figures.range(threat.minDamage(), threat.maxDamage());
                canvas.write(half + 3, 1, Text.of(damage, " to ", Narrator.name(threat.target())));
            }
        }
        canvas.write(
                2,
                2,
                Text.of(
                        figure("Dmg ", monster.damage(), monster.fullDamage(), ""),
                        "  ",
                        figure("Def ", monster.defense(), monster.fullDefense(), ""),
                        "  ",
                        figure("Dodge ", monster.dodge(), monster.fullDodge(), "%")));
    }

    /** A weakened figure has an arrow, and is shown to a tenth so that three of them fit a line. */
    private static Text figure(String label, long hundredths, long full, String unit) {
        String value = Figures.hundredths(hundredths / 10 * 10) + unit;
        return Text.of(
                Text.styled(Style.MUTED, label),
                hundredths < full ? Text.styled(Style.GOOD.bolder(), value, "↓") : value);
    }

    private static void heading(Canvas canvas, Moment<QuestView> moment, Who who, boolean marked, String note) {
        Text name = Gauges.name(who, marked, canvas.width() - note.length() - BLOW_COLUMNS);
        canvas.write(0, 0, Text.of(name, " ", Text.styled(Style.MUTED, note)));
        canvas.writeRight(0, Gauges.blow(moment, who));
    }
}
