import { playerPicture } from "../art/pictures.js";
import { Switch } from "../ui/button.js";
import { html } from "../ui/html.js";
import { BoardPlay } from "./play.js";

/** @type {Record<string, string>} */
const LAYOUTS = { random: "Shuffled", classic: "Classic" };

/** @param {OptionsProps<BoardInfo>} props */
function BoardOptions({ info, options, onChange, off }) {
  const { layouts } = info.choices;
  return html`
    <${Switch} label="Board" labelled off=${off} value=${options.layout ?? layouts[0]}
      options=${layouts.map((value) => ({ value, text: LAYOUTS[value] ?? value }))}
      onPick=${(/** @type {string} */ layout) => onChange({ layout })} />`;
}

/** @type {GameScreens<BoardInfo>} */
export const BOARD = {
  tagline: "Race round the ring, fight what you land on, and be the last one standing.",
  cast: () => [playerPicture(1), playerPicture(0), { id: "monster-goblin" }, { id: "monster-slime" }],
  defaults: () => ({}),
  Options: BoardOptions,
  Play: BoardPlay,
};
