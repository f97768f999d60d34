// The page's own state.

/** A drawing in the art folder, and the colour of the parts that take one. */
type Picture = { id: string; color?: string };

type LogLine = { key: number; text: string; tone: string };

/** Something that happens to a fighter for a moment. */
type Effect = { key: number; who: Who; kind: string; text?: string; picture?: Picture };

type Banner = { key: number; title: string; text?: string; pictures?: Picture[] };

/** What is on screen. While events play, the view is the last one with their figures copied in. */
type Scene<V extends View = View> = {
  view: V;
  effects: Effect[];
  banner?: Banner;
  die: { face: number; throws: number };
};

/** One thing to be bought, sold or used. */
type Ware = {
  picture: Picture;
  name: string;
  detail: string;
  tag?: string;
  change?: string;
  offer?: { action: string; verb: string; price?: number; refusal?: string };
};

type Figure = { name: string; value: number | string; lowered?: boolean };
type Gauge = { value: number; full: number };

/** A player or a hero, in the form that both games' screens share. */
type Character = {
  who: Who;
  picture: Picture;
  note: string;
  level: number;
  active: boolean;
  out: boolean;
  hp: Gauge;
  mana?: Gauge;
  experience: Gauge;
  money: Figure;
  stats: Figure[];
  skills?: Figure[];
  gear: string;
  bag: Ware[];
};

type OptionsProps<Info> = { info: Info; options: Options; onChange: (options: Options) => void; off?: boolean };

/** What a game brings to the page. */
interface GameScreens<Info = GameInfo> {
  tagline: string;
  cast(info: Info, options: Options): Picture[];
  defaults(info: Info): Options;
  Options(props: OptionsProps<Info>): Children;
  Play(): Children;
}

type Children = import("preact").ComponentChildren;
