package org.example.climb;

import java.util.List;
import org.questrpg.testkit.GameContract;

class ClimbContractTest extends GameContract<Climb.Setup, Climb.Take, Climb.View> {
    ClimbContractTest() {
        super(new ClimbModule(), Climb.Ascent.class, List.of(new Climb.Setup(0), new Climb.Setup(30)));
    }
}
