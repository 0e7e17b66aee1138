import { fixture } from '@app/data/leaderboard/testing/scores';
import { expectWellMade } from '@app/stage/sound/testing/recording';
import { decodeLevel, encodeLevel } from '@games/snake/level/formats/level-code';
import { writeLevel } from '@games/snake/level/formats/level-text';
import { readLevel } from '@games/snake/level/formats/read-level';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { firstValueFrom } from 'rxjs';
import { aimUi } from './aim-ui';
import { checkWins, solutionReplay } from './check-solution';
import { levelGameOf, levelMode } from './level-mode';
import { levelProblemSentence } from './reading-words';

describe('a level in an address', () => {
  const LEVEL = drawnLevel('1.*\n...\n...', 'name: Tiny; solution: 1 2 r');
  const messageFor = (map: string) => levelMode.open({ map }).problems?.[0]?.message;

  it('is one game with its solution or without', () => {
    expect(levelGameOf(LEVEL).normalisedAddress).toBe(
      levelGameOf({ ...LEVEL, solution: null }).normalisedAddress,
    );
    expect(levelGameOf(LEVEL).normalisedAddress).not.toBe(
      levelGameOf({ ...LEVEL, tick: 200 }).normalisedAddress,
    );
  });

  it('is found again from the settings of a replay', () => {
    const { screen } = levelMode.open(levelMode.queryIn!(levelGameOf(LEVEL).screen.settings));
    expect(screen?.title).toBe('Tiny');
    expect(levelMode.open(levelMode.queryIn!({ level: 7 })).screen).toBeUndefined();
  });

  it('says why it cannot be played', () => {
    expect(messageFor(encodeLevel(LEVEL).slice(0, -15))).toContain('The link was cut off.');
    expect(messageFor(encodeLevel({ ...LEVEL, rows: ['..*', '...', '...'] }))).toBe(
      'This level cannot be played. There is no start for the snake.',
    );
  });

  it('has its solution checked by a worker', async () => {
    const wins = (keys: string, ticks: number) =>
      firstValueFrom(checkWins(solutionReplay(LEVEL, { seed: 1, ticks, keys: [keys] })));
    expect([await wins('r', 2), await wins('r', 1), await wins('r', 9)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('has a clean sound for an exit that opens', async () => {
    const cue = aimUi.cues?.exitOpened;
    await expectWellMade(typeof cue === 'object' ? cue.sound! : [], 'exitOpened');
  });
});

describe('a level of the first format', () => {
  it('opens whole from its file and from its link', async () => {
    const [text, code] = await Promise.all(
      ['format-1.txt', 'format-1-link.txt'].map(async (name) =>
        new TextDecoder().decode(await fixture(`levels/${name}`)),
      ),
    );
    const { level } = readLevel(text!);
    expect(writeLevel(level!)).toBe(text!);
    expect(decodeLevel(code!).level).toEqual(level);
  });
});

describe('the words for a wrong level', () => {
  const sentenceFor = (lines: string) =>
    levelProblemSentence(readLevel(`snake-level 1\n${lines}\n...\n...`).problem!);

  it('name the line and the cause', () => {
    expect(sentenceFor('tick: fast\nmap:\n1..')).toBe(
      'Line 2: “tick” needs a whole number from 25 to 500, not “fast”.',
    );
    expect(sentenceFor('map:\n1\t*')).toBe('Line 3: a tab in column 2 is not a symbol of the map.');
    expect(sentenceFor('map:\n1\u200b*')).toContain('the invisible character U+200B');
  });
});
