import { jsonFixture } from '@app/data/leaderboard/testing/scores';
import { scoreBoardOf } from '@app/data/runs/run-save';
import { portableRunSchema } from '@app/data/runs/stored-formats';
import { completedRuns } from '@app/data/runs/version-1';
import { levelGameOf } from '@app/screens/snake/level/level-mode';
import { storedTitleOf } from '@app/session/recording/stored-title';
import { decodeReplay } from '@engine/replay/codec/codec';
import * as v from 'valibot';
import { adventureLevel } from './adventure/adventure-levels';
import { adventureRequest } from './adventure/adventure-request';
import { dailyRequest } from './daily/daily-request';
import { gameAt } from './game-at';
import { titleOfRun } from './run-titles';

describe('the title of a stored run', () => {
  const firstLevel = adventureLevel('1-1')!;
  const titleAt = (address: string, title: string) => titleOfRun({ board: null, address, title });

  it('is that of its game, for every golden replay', async () => {
    const goldens = await jsonFixture<Record<string, { code: string }>>('replays/golden.json');
    for (const [name, { code }] of Object.entries(goldens)) {
      const replay = (await decodeReplay(code)).replay!;
      const game = await gameAt(replay.address, replay.settings);
      const { screen, normalisedAddress: address } = game;
      const title = storedTitleOf({ ...game, kind: 'watch', replay });
      expect(title).toBe(replay.address.mode);
      expect(titleAt(address, title)).withContext(name).toBe(screen.title);
      const board = scoreBoardOf(screen.scoring);
      expect(titleOfRun({ board, address, title })).withContext(name).toContain(screen.title);
    }
  });

  it('is found for a run in a backup from version 1', async () => {
    const { backup } = await jsonFixture<{ backup: unknown }>('stored/runs-v1.json');
    const runs = await completedRuns(v.parse(v.array(portableRunSchema), backup));
    expect(runs.map(titleOfRun)).toEqual(['Classic · Slow']);
  });

  it('comes from the address, whatever title was stored', () => {
    expect(titleAt('custom?maze=rooms', 'Custom')).toBe('Maze');
    expect(titleAt('party?game=most-food&round=3', 'party')).toBe('Party round 3: Most food');
    expect(titleAt('party?label=Ours', 'party')).toBe('Party round 1: Ours');
  });

  it('tells a daily challenge, which has no address', () => {
    expect(titleAt('', storedTitleOf(dailyRequest(20_500)))).toBe('Daily challenge');
  });

  it('has the place of a level of the adventure, as any release stored it', () => {
    const request = adventureRequest(firstLevel);
    expect(storedTitleOf(request)).toBe('1-1');
    for (const stored of ['1-1', '1-1 First bite'])
      expect(titleAt(request.normalisedAddress, stored)).toBe('1-1 First bite');
  });

  it('keeps the name that a player gave a level, even one that starts like a place', () => {
    const name = '2-4 Mine';
    const { normalisedAddress } = levelGameOf({ ...firstLevel.level, name });
    for (const stored of ['level', name]) expect(titleAt(normalisedAddress, stored)).toBe(name);
  });

  it('stays as it was stored for a game that is not known here', () => {
    expect(titleAt('pinball?', 'Pinball')).toBe('Pinball');
    expect(titleAt('level?map=damaged', 'Cave')).toBe('Cave');
  });
});
