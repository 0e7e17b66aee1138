import { DIRECTIONS } from '@engine/geometry';
import { drawBelow, stream } from '@engine/random';
import { encodeReplay } from '@engine/replay/codec/codec';
import { LogWriter } from '@engine/replay/log-writer';
import { recordRun } from '@engine/testing/record-run';
import { Autopilot } from '@games/snake/autopilot/autopilot';
import { CLASSIC, CLASSIC_TICKS } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';
import { linkTo, MAX_LINK_LENGTH } from './replay-link';

const SITE = 'https://example.org/games/snake-arcade/index.html';
const FIVE_MINUTES_MS = 5 * 60 * 1000;

function fiveMinutesAt(speed: keyof typeof CLASSIC_TICKS) {
  const settings = { ...CLASSIC, tick: CLASSIC_TICKS[speed] };
  const start = { settings, seed: 4_000_000_000, address: { mode: 'classic', query: { speed } } };
  const pilot = new Autopilot(snakeGame.rulesFor(settings), null);
  return recordRun(snakeGame, start, (state) =>
    state.elapsedMs < FIVE_MINUTES_MS ? pilot.decide(snakeGame.view(state)) : undefined,
  ).replay;
}

describe('a replay’s link', () => {
  it('holds five minutes of Classic in 2,000 characters', async () => {
    const replay = fiveMinutesAt('normal');
    expect(replay.ticks).toBe(2400);
    expect(linkTo(await encodeReplay(replay), SITE)!.length).toBeLessThanOrEqual(2000);
  });

  it('does so at the highest speed, with three keys a second and no pattern to them', async () => {
    const ticks = FIVE_MINUTES_MS / CLASSIC_TICKS.insane;
    const writer = new LogWriter();
    for (let tick = 0; tick < ticks; tick++) {
      const [chance, next] = drawBelow(stream(1, tick), 1000 / CLASSIC_TICKS.insane);
      const direction = DIRECTIONS[drawBelow(next, DIRECTIONS.length)[0]];
      if (chance < 3) writer.add([{ tick, input: { type: 'turn', player: 0, direction } }]);
    }
    const { replay } = recordRun(snakeGame, { settings: CLASSIC, seed: 1 }, () => undefined);
    const code = await encodeReplay({ ...replay, ticks, log: writer.log });
    expect(linkTo(code, SITE)!.length).toBeLessThanOrEqual(2000);
  });

  it('leads to the same copy of the app, with the run in its fragment', () => {
    expect(linkTo('code', `${SITE}?from=mail#/play/classic`)).toBe(`${SITE}#/watch?run=code`);
  });

  it('does not end in the underscore of an older code', () => {
    expect(linkTo('code_', SITE)).toBe(`${SITE}#/watch?run=code_&end`);
  });

  it('is not made for a run that is too long', () => {
    expect(linkTo('x'.repeat(MAX_LINK_LENGTH), SITE)).toBeNull();
  });

  it('carries a name in a form that no chat app cuts or reads as markup', () => {
    expect(linkTo('1.1.a.b', 'https://example.org/snake/#/menu', '*Zoë* (3b)')).toBe(
      'https://example.org/snake/#/watch?run=1.1.a.b&from=%2AZo%C3%AB%2A%20%283b%29&end',
    );
  });
});
