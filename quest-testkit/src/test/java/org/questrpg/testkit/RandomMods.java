package org.questrpg.testkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.questrpg.content.CatalogException;
import org.questrpg.content.CatalogFormat;
import org.questrpg.content.Catalogs;
import org.questrpg.content.json.Json;
import org.questrpg.core.board.BoardGame;
import org.questrpg.core.board.BoardSetup;
import org.questrpg.core.grid.QuestGame;
import org.questrpg.core.grid.QuestSetup;

/** Files of changes to the classic games, drawn from the whole vocabulary of effects, its extremes included. */
public final class RandomMods {
    private static final List<String> STATUSES = List.of("s1", "s2", "s3", "s4", "s5");
    private static final List<String> ABILITIES = List.of("a1", "a2", "a3", "a4", "a5");
    private static final List<String> MOMENTS =
            List.of("fight-start", "turn-start", "hit", "struck", "dodged", "kill", "fight-won");

    private final SplittableRandom random;
    private final boolean quest;

    private RandomMods(long seed, boolean quest) {
        this.random = new SplittableRandom(seed);
        this.quest = quest;
    }

    public static QuestGame quest(long seed) {
        RandomMods draw = new RandomMods(seed, true);
        Map<String, Object> mod = draw.mod(List.of("cinder-whelp", "bog-wisp", "marsh-drake"));
        mod.put(
                "classes",
                List.of(
                        Map.of("id", "warrior", "name", "Warrior", "abilities", draw.some(ABILITIES, 3)),
                        Map.of("id", "monk", "name", "Monk", "favors", List.of("agility"), "abilities", ABILITIES)));
        mod.put("heroes", List.of(Map.of("id", "cedric", "class", "monk")));
        mod.put("weapons", List.of(Map.of("id", "short-sword", "statuses", draw.some(STATUSES, 2))));
        mod.put("armors", List.of(Map.of("id", "padded-coat", "statuses", draw.some(STATUSES, 2))));
        mod.put(
                "potions",
                List.of(
                        Map.of("id", "healing-draught", "do", draw.effects(true)),
                        Map.of("id", "brew", "name", "Brew", "price", 10, "level", 1, "do", draw.effects(true))));
        mod.put(
                "spells",
                List.of(
                        Map.of("id", "spark", "do", draw.effects(true)),
                        Map.of(
                                "id",
                                "charm",
                                "name",
                                "Charm",
                                "price",
                                10,
                                "level",
                                1,
                                "mana",
                                20,
                                "do",
                                draw.effects(true))));
        return new QuestGame(read(Catalogs.questFormat(), mod));
    }

    public static List<QuestSetup> questSetups() {
        return List.of(
                QuestSetup.of("bram").withGoalLevel(2),
                QuestSetup.of(
                        QuestSetup.Recruit.of("bram").withItems("short-sword", "brew", "brew", "healing-draught"),
                        QuestSetup.Recruit.of("ilse").withItems("spark", "charm", "padded-coat"),
                        QuestSetup.Recruit.of("cedric")
                                .withLevel(2)
                                .withItems("hunting-knife", "short-sword", "charm")));
    }

    public static BoardGame board(long seed) {
        RandomMods draw = new RandomMods(seed, false);
        Map<String, Object> mod = draw.mod(List.of("slime", "goblin", "wolf", "ogre"));
        mod.put(
                "weapons",
                List.of(
                        Map.of("id", "sword", "abilities", draw.some(ABILITIES, 3)),
                        Map.of("id", "hammer", "abilities", ABILITIES, "statuses", draw.some(STATUSES, 2)),
                        Map.of("id", "war-axe", "statuses", draw.some(STATUSES, 2))));
        mod.put(
                "items",
                List.of(
                        Map.of("id", "hi-potion", "do", draw.effects(true)),
                        Map.of("id", "smoke-bomb", "do", draw.effects(true)),
                        Map.of("id", "fire-bomb", "do", draw.effects(true)),
                        Map.of("id", "brew", "name", "Brew", "price", 10, "rare", false, "do", draw.effects(true))));
        return new BoardGame(read(Catalogs.boardFormat(), mod));
    }

    public static List<BoardSetup> boardSetups() {
        return List.of(
                BoardSetup.of("Ann", "Bo"),
                BoardSetup.of(
                        BoardSetup.Entrant.of("Ann").withLevel(5).withItems("hammer", "brew", "hi-potion"),
                        BoardSetup.Entrant.of("Bo").withLevel(5).withItems("war-axe", "smoke-bomb", "fire-bomb"),
                        BoardSetup.Entrant.of("Cy").withLevel(5).withItems("brew", "brew")));
    }

    private static <C extends Record> C read(CatalogFormat<C> format, Map<String, Object> mod) {
        try {
            return format.fromJson(Json.write(mod));
        } catch (CatalogException e) {
            throw new AssertionError(e);
        }
    }

    private Map<String, Object> mod(List<String> monsters) {
        Map<String, Object> mod = new HashMap<>(Map.of("extends", "builtin"));
        mod.put("statuses", STATUSES.stream().map(this::status).toList());
        mod.put("abilities", ABILITIES.stream().map(this::ability).toList());
        mod.put("monsters", monsters.stream().map(this::monster).toList());
        return mod;
    }

    private Map<String, Object> monster(String id) {
        List<String> moves = Stream.generate(() -> oneIn(4) ? "attack" : any(ABILITIES))
                .limit(random.nextInt(4))
                .toList();
        Map<String, Object> monster = new HashMap<>(
                Map.of("id", id, "moves", moves, "statuses", some(STATUSES, 2), "weight", random.nextInt(1, 4)));
        if (quest) {
            monster.put("hpPercent", random.nextInt(1, 300));
        }
        return monster;
    }

    private Map<String, Object> ability(String id) {
        return Map.of(
                "id",
                id,
                "name",
                id,
                "mana",
                quest ? random.nextInt(60) : 0,
                "cooldown",
                random.nextInt(4),
                "do",
                effects(true));
    }

    private Map<String, Object> status(String id) {
        Map<String, Integer> modifiers = new TreeMap<>();
        for (String key : some(
                List.of("damageDealt", "damageTaken", "healing", "hitChance", "dodge", quest ? "manaCost" : "dodge"),
                3)) {
            modifiers.put(key, sign() * figure(100, 1000));
        }
        List<Map<String, Object>> triggers = some(MOMENTS, 3).stream()
                .map(when -> Map.of("when", when, "do", effects(!when.equals("fight-won"))))
                .toList();
        return Map.of(
                "id",
                id,
                "name",
                id,
                "harmful",
                oneIn(2),
                "maxStacks",
                figure(3, 100),
                "stuns",
                oneIn(6),
                "taunts",
                oneIn(6),
                "modifiers",
                modifiers,
                "triggers",
                triggers);
    }

    private List<Map<String, Object>> effects(boolean inFight) {
        return Stream.generate(() -> effect(inFight))
                .limit(random.nextInt(1, 4))
                .toList();
    }

    private Map<String, Object> effect(boolean inFight) {
        List<String> kinds =
                new ArrayList<>(List.of("hurt", "heal", "money", "cleanse", "raise", quest ? "mana" : "heal"));
        if (inFight) {
            kinds.addAll(List.of("strike", "strike", "status", "status", quest || !oneIn(3) ? "strike" : "escape"));
        }
        String kind = any(kinds);
        Map<String, Object> effect = new HashMap<>(Map.of("effect", kind));
        switch (kind) {
            case "strike" -> effect.put("amount", figure(200, 10_000));
            case "status" ->
                effect.putAll(
                        oneIn(4)
                                ? Map.of("status", any(STATUSES))
                                : Map.of("status", any(STATUSES), "turns", figure(3, 100)));
            case "cleanse" -> effect.putAll(oneIn(2) ? Map.of() : Map.of("status", any(STATUSES)));
            case "escape" -> {}
            default -> {
                effect.put("amount", (kind.equals("hurt") || kind.equals("heal") ? 1 : sign()) * figure(30, 1_000_000));
                effect.putAll(oneIn(2) ? Map.of() : Map.of("of", any(List.of("full-hp", "damage"))));
            }
        }
        if (kind.equals("raise")) {
            effect.put(
                    "stat",
                    any(
                            quest
                                    ? List.of("hp", "mana", "strength", "dexterity", "agility")
                                    : List.of("hp", "strength", "defense", "agility")));
        }
        if (oneIn(2)) {
            effect.put(
                    "target",
                    any(List.of("foe", "foes", "other-foes", "self", "ally", "allies")
                            .subList(0, kind.equals("strike") ? 3 : 6)));
        }
        if (oneIn(4)) {
            effect.put("chance", random.nextInt(1, 101));
        }
        if (oneIn(4)) {
            String on = any(List.of("self", "target"));
            effect.put(
                    any(List.of("if", "unless")),
                    oneIn(2)
                            ? Map.of("status", any(STATUSES), "on", on)
                            : Map.of("hpBelow", random.nextInt(1, 101), "on", on));
        }
        return effect;
    }

    private int figure(int usual, int most) {
        return oneIn(12) ? most : random.nextInt(1, usual + 1);
    }

    private int sign() {
        return oneIn(2) ? 1 : -1;
    }

    private boolean oneIn(int count) {
        return random.nextInt(count) == 0;
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    private List<String> some(List<String> words, int most) {
        return Stream.generate(() -> any(words))
                .limit(random.nextInt(most + 1))
                .distinct()
                .toList();
    }
}
