import { Playback } from '@engine/replay/playback';
import { recordRun } from '@engine/testing/record-run';
import { Autopilot } from '@games/snake/autopilot/autopilot';
import { snakeGame } from '@games/snake/snake-game';
import { sprint } from './sprint';
import { sprintSettingsOf } from './sprint-choices';

const courseAt = (query: Record<string, string>) => sprint.open(query).screen!.course!;

describe('a sprint of Snake', () => {
  it('keeps the keys and the marks that its records are stored by', () => {
    const queries: Record<string, string>[] = [
      { goal: '25', size: 'medium', speed: 'normal', food: '1' },
      { goal: '100', food: '5' },
      { goal: 'all', size: 'small', speed: 'fast' },
      { goal: 'all', size: 'large' },
    ];
    expect(queries.map(courseAt).map(({ key, marks }) => `${key} ${marks.join()}`)).toEqual([
      'sprint? 5,10,15,20,25',
      'sprint?food=5&goal=100 20,40,60,80,100',
      'sprint?goal=all&size=small&speed=fast 18,36,53,71,89',
      'sprint?goal=all&size=large 101,201,302,402,503',
    ]);
  });

  it('refuses a goal that its board has no room for', () => {
    expect(sprint.open({ goal: '100', size: 'small' }).problems).toEqual([
      {
        name: 'goal',
        message: 'This board has room for 89 foods, so “goal” cannot be 100.',
        options: ['25', '50', 'all'],
      },
    ]);
  });

  for (const food of ['1', '5'] as const) {
    it(`ends on a full board, at the replay's length to the tick, with ${food} at once`, () => {
      const choice = { goal: 'all', size: 'small', speed: 'fast', food } as const;
      const settings = sprintSettingsOf(choice);
      const pilot = new Autopilot(snakeGame.rulesFor(settings), null);
      const { replay, state, status } = recordRun(snakeGame, { settings, seed: 3 }, (now) =>
        pilot.decide(snakeGame.view(now)),
      );
      const splits = courseAt(choice).splitsIn(snakeGame.view(state));
      expect([status.outcome?.result, state.snakes[0]!.body.length]).toEqual(['won', 90]);
      expect(splits).toHaveSize(5);
      expect(splits.at(-1)).toBe(replay.ticks * 75);
      expect(splits.at(-1)).toBe(new Playback(snakeGame, replay).playThrough().playedMs);
    });
  }
});
