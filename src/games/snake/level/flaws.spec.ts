import { fatalFlawsOf, warningsOf } from './flaws';
import { drawnLevel } from './testing/drawn-level';

/** The rows have a space between them. Each flaw is given as its code and its cells. */
function flawsIn(rows: string, fields = '') {
  const level = drawnLevel(rows.replaceAll(' ', '\n'), fields);
  const tell = (flaws: ReturnType<typeof warningsOf>) =>
    flaws.map(({ code, cells }) => [code, ...cells.map(({ x, y }) => `${x},${y}`)].join(' '));
  return { fatal: tell(fatalFlawsOf(level)), warnings: tell(warningsOf(level)) };
}

describe('the flaws of a level', () => {
  it('are none in a sound one', () => {
    expect(flawsIn('1.. ... ..*')).toEqual({ fatal: [], warnings: [] });
  });

  const FATAL = [
    ['... ... ..*', '', 'noStart'],
    ['1.. 1.. ..*', '', 'repeatedStart 0,0 0,1'],
    ['1.. ... ..*', 'rules: players=2', 'tooFewStarts'],
    ['1.. ... ..*', 'rules: mirror', 'twinBlocked 2,2'],
    ['1.. .B. ..*', '', 'unpairedTunnel 1,1'],
    ['1.. ... ..*', 'goal: exit', 'noExit'],
    ['1.. .O. ..$', '', 'nothingToClear'],
    ['1.. ... ..*', 'goal: outlast', 'noRival'],
    ['1.* >v. ^<.', '', 'endlessRide 0,1 1,1 1,2 0,2'],
    ['1.* ~~~ ...', 'rules: edges=wrap', 'endlessRide 0,1 1,1 2,1'],
    ['1.. 2.. ..*', 'rules: turnbased', 'clash'],
  ] as const;
  for (const [rows, fields, flaw] of FATAL) {
    it(`stop play: ${flaw}`, () => expect(flawsIn(rows, fields).fatal).toEqual([flaw]));
  }

  const WARNINGS = [
    ['1#. ... ..*', '', ['facesWall 0,0']],
    ['1.. ... ..*', 'facing: up', ['facesWall 0,0']],
    ['1.. ... ..*', 'facing: up; rules: edges=wrap', []],
    ['1.. .## .#*', '', ['unreachableFood 2,2']],
    ['1.. .## .#@', 'goal: exit', ['unreachableExit 2,2']],
    ['1.A#.. ...#A. ...#.*', '', []],
    ['1.. .## .%*', '', ['unreachableFood 2,2']],
    ['1.. m## .%*', '', []],
    ['1.. ... ..J', '', ['chestWithoutKey 2,2']],
    ['1.j .## .J*', '', []],
    ['1.. ... ..*', 'stars: coins', ['noCoin']],
    ['1.. .x. ..*', '', ['targetWithoutCrate 1,1']],
    ['1.. .## .Jj', '', ['unreachableFood 1,2 2,2']],
  ] as const;
  for (const [rows, fields, warnings] of WARNINGS) {
    it(`warn of [${warnings.join()}] in ${rows} ${fields}`, () =>
      expect(flawsIn(rows, fields)).toEqual({ fatal: [], warnings: [...warnings] }));
  }
});
