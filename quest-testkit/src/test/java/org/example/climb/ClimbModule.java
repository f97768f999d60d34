package org.example.climb;

import org.questrpg.content.GameModule;

final class ClimbModule extends GameModule<Climb.Catalog, Climb.Setup, Climb.Take, Climb.View> {
    ClimbModule() {
        super("climb", "The Climb", Climb.Catalog.class, Climb.Setup.class);
    }

    @Override
    public Climb game(Climb.Catalog catalog) {
        return new Climb(catalog);
    }
}
