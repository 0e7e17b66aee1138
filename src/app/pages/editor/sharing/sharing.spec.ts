import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { levelFile } from './level-file';
import { MAX_QR_LENGTH, qrPictureOf } from '../../common/qr-code/qr-picture';
import { linkToLevel } from './level-link';

const HREF = 'https://example.com/games/snake/?from=mail#/editor?level=a';
const TYPICAL = drawnLevel(
  `###########...###########
   #.......................#
   #..*....#.......#....*..#
   #.......#...$...#.......#
   #...#####.......#####...#
   #.......................#
   #..A......~~~~~.......!.#
   ....1.....~~*~~..........
   ..........~~~~~.....2....
   #..e.................A..#
   #.......................#
   #...#####...j...#####...#
   #.......#.......#.......#
   #..*....#...J...#....@..#
   #.......................#
   ###########...###########`,
  'name: The frozen yard; hint: Fetch the key first.; world: glacier; goal: exit 4; stars: coins, seconds 40; rules: edges=wrap',
);

describe('sharing a level', () => {
  it('fits a typical one of 25×16 into a link of 400 characters', () => {
    const link = linkToLevel(TYPICAL, HREF);
    expect(link).toMatch(/^https:\/\/example\.com\/games\/snake\/#\/play\/level\?map=[\w.-]+$/);
    expect(link.length).toBeLessThanOrEqual(400);
  });

  it('links to the editor while it cannot be played', () => {
    expect(linkToLevel(drawnLevel('...\n...\n...'), HREF)).toContain('#/editor?map=');
  });

  it('makes a QR code up to the largest that there is', () => {
    expect(qrPictureOf('a'.repeat(MAX_QR_LENGTH))!.side).toBe(177 + 8);
    expect(qrPictureOf('a'.repeat(MAX_QR_LENGTH + 1))).toBeNull();
  });

  it('names the file with only the letters and digits of any name', () => {
    const names = ['', '../<b>Żmija</b> 2.exe', '\u202e🐍'].map(
      (name) => levelFile({ ...TYPICAL, name }).name,
    );
    expect(names).toEqual([
      'snake-level.txt',
      'snake-level-b-żmija-b-2-exe.txt',
      'snake-level.txt',
    ]);
  });
});
