package org.questrpg.core.grid;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.questrpg.core.Entry;
import org.questrpg.core.Omittable;

/**
 * A class of a catalog. One with the id of a {@link HeroClass} changes that class.
 *
 * @param id what heroes call it
 * @param name what people are shown
 * @param favors the skills that start higher and grow faster; a built-in class keeps its own if there are none
 * @param abilities the ids of the abilities that its heroes have
 */
public record ClassTemplate(
        String id,
        String name,
        @Omittable List<Attribute> favors,
        @Omittable List<String> abilities) implements Entry {
    /** Copies the lists. */
    public ClassTemplate {
        favors = List.copyOf(favors);
        abilities = List.copyOf(abilities);
    }

    /** The built-in classes and a catalog's, by id. */
    static Map<String, ClassTemplate> index(List<ClassTemplate> own) {
        Map<String, ClassTemplate> classes = new LinkedHashMap<>();
        for (HeroClass builtIn : HeroClass.values()) {

            classes.put(builtIn.id(), new ClassTemplate(builtIn.id(), builtIn.title(), builtIn.favored(), List.of()));
        }
        own.forEach(added -> classes.merge(added.id, added, ClassTemplate::changedBy));
        return classes;
    }

    private ClassTemplate changedBy(ClassTemplate change) {
        return new ClassTemplate(id, change.name, change.favors.isEmpty() ? favors : change.favors, change.abilities);
    }

    boolean favorsAny(List<Attribute> attributes) {
        for (int i = 0; i < attributes.size(); i++) {
            if (favors.contains(attributes.get(i))) {
                return true;
            }
        }
        return false;
    }
}
