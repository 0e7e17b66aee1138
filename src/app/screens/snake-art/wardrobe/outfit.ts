/** Joins what the player has chosen to the theme's colours. */
import { itemAt, range } from '@engine/lists';
import type { Coat, Marking, Skin } from './coat';
import { deepen, isLight, mix } from './colour';
import { circle, type Sprite, type SpriteDesign } from './sprite';

export interface Theme {
  /** Looks up a colour, such as `board-food` or `player-0`. */
  readonly palette: (name: string) => string;
  /** Whether its colours were chosen to be told apart, so that nothing may replace them. */
  readonly keepsColours: boolean;
}

/** All that decides how a snake and its food look. `OutfitService` has the player's, as signals. */
export interface Outfit {
  readonly skin: () => Skin;
  readonly food: () => SpriteDesign;
  readonly theme: () => Theme;
}

const PALE = '#ffffff66';
const DARK = '#00000047';
const NIGHT = '#080c1c';

export const CLASSIC_SKIN: Skin = {
  markings: [
    { kind: 'stamps', colour: PALE, every: 1, path: circle(0, -11, 11) + circle(-48, 14, 7.5) },
  ],
};

/** Each rival has markings of its own, so that colour is not the only difference. */
const RIVAL_MARKINGS: readonly Marking[] = [
  { kind: 'rings', colour: DARK, every: 1, length: 0.3 },
  { kind: 'stamps', colour: PALE, every: 0.8, path: 'M28 0 0 22-28 0 0-22Z' },
  { kind: 'stripe', colour: DARK, across: [-0.25, 0.25] },
];

function inColours(skin: Skin, colours: readonly string[]): Coat {
  return { edge: mix(itemAt(colours, -1), NIGHT, 0.55), ...skin, colours };
}

/** The skin's shapes alone, on a player's colour, which is lighter at the head unless it must be exact. */
function dyed({ markings, ears }: Skin, colour: string, isExact: boolean): Coat {
  const plain = markings.map((marking) => ({
    ...marking,
    colour: isLight(marking.colour) ? PALE : DARK,
  }));
  const [head, tail] = isExact ? [0, 0.08] : [0.14, 0.22];
  return inColours({ markings: plain, ears }, [mix(colour, '#ffffff', head), deepen(colour, tail)]);
}

/** A coat for each player. Among rivals, all have the colours that their scores show. */
export function coatsOf(skin: Skin, { palette, keepsColours }: Theme, players: number): Coat[] {
  if (skin.colours && players === 1 && !keepsColours) return [inColours(skin, skin.colours)];
  const skins = [skin, ...RIVAL_MARKINGS.map((marking) => ({ markings: [marking] }))];
  return range(players).map((player) =>
    dyed(itemAt(skins, player), palette(`player-${player}`), keepsColours),
  );
}

export function spriteOf(design: SpriteDesign, { palette, keepsColours }: Theme): Sprite {
  const { shapes, colour, themeColour = 'board-food' } = design;
  return { shapes, colour: colour && !keepsColours ? colour : palette(themeColour) };
}
