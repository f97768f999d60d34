package org.questrpg.content.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.questrpg.content.scene.Choice;
import org.questrpg.content.scene.Cue;
import org.questrpg.content.scene.Figure;
import org.questrpg.content.scene.Line;
import org.questrpg.content.text.Style;
import org.questrpg.content.text.Text;
import org.questrpg.core.Who;

class BriefJsonTest {
    @Test
    void aLineIsItsStretchesAndItsTaggedCues() {
        Who ann = new Who(false, 0, "player-1", "Ann");
        Line line = Line.of(Text.styled(Style.seat(0), "Ann"), " says \"hi\"", Text.styled(Style.TITLE, "!"))
                .cued(new Cue.FightStarts(), new Cue.Move(ann, Cue.Motion.WIND_UP));

        assertThat(Messages.brief(line)).isEqualTo("""
                {"text":[{"text":"Ann","tone":"first","bold":true}," says \\"hi\\"",{"text":"!","bold":true}],\
                "weight":"normal","cues":[{"type":"fight-starts"},\
                {"type":"move","who":{"index":0,"id":"player-1","name":"Ann"},"motion":"wind-up"}]}""");
    }

    @Test
    void whatIsEmptyIsLeftOutButAZeroIsNot() {
        Choice free = Choice.row("Stick")
                .price(0)
                .figures(List.of(Figure.of("Str", 1)))
                .build();

        assertThat(Messages.brief(free)).isEqualTo("""
                {"name":"Stick","group":"other","figures":[{"name":"Str","brief":"Str","value":"1"}],"price":0,"number":0}""");
    }
}
