/** The colours that a party's players choose from, in a shade for each kind of board. */
import { COLOURS, type Colour } from '@app/data/party/party';
import type { Palette, World } from '@app/game/world';
import { space } from '@app/stage/worlds/space';
import { THEMES } from '@app/stage/worlds/themes';
import { itemAt } from '@engine/lists';
import { isLight } from '../../snake-art/wardrobe/colour';

interface Shades {
  readonly name: string;
  readonly onDark: string;
  readonly onLight: string;
  /** For the colour-safe theme, whose four players have the first four. */
  readonly safe: string;
}

const SHADES: Readonly<Record<Colour, Shades>> = {
  blue: { name: $localize`Blue`, onDark: '#58b6ff', onLight: '#1d55cc', safe: '#56b4e9' },
  gold: { name: $localize`:colour|:Gold`, onDark: '#ffe14d', onLight: '#756400', safe: '#f0e442' },
  green: { name: $localize`Green`, onDark: '#4fe08a', onLight: '#0a7038', safe: '#009e73' },
  pink: { name: $localize`Pink`, onDark: '#ff8fd0', onLight: '#b31f7c', safe: '#ffc9e6' },
  orange: {
    name: $localize`:colour|:Orange`,
    onDark: '#ff9440',
    onLight: '#b03c00',
    safe: '#d55e00',
  },
  silver: {
    name: $localize`:colour|:Silver`,
    onDark: '#eef1f7',
    onLight: '#4a5260',
    safe: '#ffffff',
  },
};

export function colourName(colour: Colour): string {
  return SHADES[colour].name;
}

export function shadeOf(colour: Colour, { board }: Palette): string {
  const { onDark, onLight, safe } = SHADES[colour];
  if (board === THEMES['colour-safe'].palette.board) return safe;
  return isLight(board.ground) ? onLight : onDark;
}

/** Every round is played in one world, so that a player's colour looks the same in each. */
export function partyWorld(colours: readonly Colour[] = []): World {
  return {
    ...space,
    adapt({ palette, ...shown }) {
      const of = (player: number): string =>
        shadeOf(colours[player] ?? itemAt(COLOURS, player), palette);
      return { ...shown, palette: { ...palette, players: [of(0), of(1), of(2), of(3)] } };
    },
  };
}
