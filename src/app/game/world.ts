/** Where a game takes place: the colours and the ground of its board, and the scenery round it. */

/** Each becomes a property `--board-<name>`. They are plain colours, so that a canvas can read them. */
export type BoardColours = Readonly<
  Record<
    'ground' | 'ground-alt' | 'rim' | 'ink' | 'food' | 'bonus' | 'poison' | 'wall' | 'brick',
    string
  >
>;

export interface Palette {
  readonly board: BoardColours;
  readonly players: readonly [string, string, string, string];
}

/** A square that is repeated over the board. A phone may turn it, so it has no upright side. */
export interface Ground {
  /** Its side, in the game's units. */
  readonly side: number;
  /** SVG shapes in a box of 80 by 80, which are laid over the ground's colour. */
  readonly shapes: string;
}

/** The colours of a backdrop at one time of day. The page's text must be readable on each. */
export type Tones = Readonly<
  Record<'high' | 'low' | 'far' | 'middle' | 'near' | 'accent' | 'glow', string>
>;

/** Scenery, which is repeated sideways. */
export interface Backdrop {
  readonly day: Tones;
  readonly night: Tones;
  /** SVG shapes in a box of 800 by 400, at the top of the page. */
  sky(tones: Tones, isNight: boolean): string;
  /** SVG shapes in a box of 800 by 240, at the bottom. */
  land(tones: Tones): string;
}

export interface World {
  readonly palette: Palette;
  /** Without one, a stage draws its own. */
  readonly ground?: Ground;
  /** Without one, the page is plain. */
  readonly backdrop?: Backdrop;
  /** Whether it stays as it is under a theme. */
  readonly isFixed?: boolean;
  /** Has the last word on what is shown, under any theme, as where players choose their colours. */
  adapt?(shown: World): World;
}
