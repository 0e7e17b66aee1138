import { COLOURS } from '@app/data/party/party';
import { space } from '@app/stage/worlds/space';
import { THEMES, underTheme } from '@app/stage/worlds/themes';
import { shadeOf } from './colours';
import { partyMode } from './party-mode';

function luminanceOf(colour: string) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const share = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  }, 0);
}

describe('a round of a party', () => {
  it('has colours in which a name can be read on every board', () => {
    for (const { palette } of [space, ...Object.values(THEMES)])
      for (const colour of COLOURS) {
        const pair = [shadeOf(colour, palette), palette.board.ground].map(
          (one) => luminanceOf(one) + 0.05,
        );
        expect(Math.max(...pair) / Math.min(...pair))
          .withContext(`${colour} on ${palette.board.ground}`)
          .toBeGreaterThan(4.5);
      }
  });

  it('keeps its players’ colours under the colour-safe theme, in that theme’s shades', () => {
    const world = partyMode.open({ colour1: 'orange', colour2: 'blue' }).screen!.world!;
    const { players } = world.adapt!(underTheme(world, THEMES['colour-safe'], undefined)).palette;
    expect(players.slice(0, 2)).toEqual(['#d55e00', '#56b4e9']);
  });

  it('names what is wrong with an address', () => {
    const queries = [{ players: '1' }, { colour2: 'blue' }, { name1: 'x'.repeat(25) }];
    expect(queries.map((query) => partyMode.open(query).problems?.[0]?.message)).toEqual([
      'A party needs two snakes or more.',
      '“colour2” must differ from “colour1”.',
      '“name1” must have from 1 to 24 characters.',
    ]);
  });
});
