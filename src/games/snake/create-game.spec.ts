import { quietly } from '@engine/pipeline';
import * as fc from 'fast-check';
import * as v from 'valibot';
import { isSet } from './core/setting';
import { createSnakeGame } from './create-game';
import { MECHANICS } from './mechanics/all-mechanics';
import { CLASSIC, COINS, RETRO, SIEGE } from './presets';
import { snakeGame } from './snake-game';
import { anyMix } from './testing/arbitraries';
import { carefulBot } from './testing/careful-bot';
import { fromPicture } from './testing/picture';
import { VERSION_2 } from './version-2';

describe('a game made from a rulebook', () => {
  const plain = createSnakeGame(VERSION_2);

  it('plays Classic and Retro without mechanics exactly as with all of them', () => {
    for (const settings of [CLASSIC, RETRO]) {
      const bot = carefulBot(settings);
      let [state, expected] = [plain.start(settings, 5), snakeGame.start(settings, 5)];
      for (let tick = 0; tick < 200; tick++) {
        const inputs = bot(expected, []);
        [state, expected] = [
          plain.step(state, inputs).state,
          snakeGame.step(expected, inputs).state,
        ];
      }
      expect(state.eaten).toBeGreaterThan(5);
      expect(state).toEqual(expected);
      expect(v.parse(plain.settingsSchema, settings)).toEqual(settings);
    }
  });

  it('refuses the settings of a mechanic that it lacks, and only those', () => {
    const samples = [CLASSIC, SIEGE, ...fc.sample(anyMix(), { seed: 1, numRuns: 30 })];
    for (const missing of MECHANICS) {
      const mechanics = MECHANICS.filter(({ setting }) => setting !== missing.setting);
      const { settingsSchema } = createSnakeGame({ ...VERSION_2, mechanics });
      expect(samples.map((settings) => v.is(settingsSchema, settings)))
        .withContext(missing.setting.name)
        .toEqual(samples.map((settings) => !isSet(settings, missing.setting)));
    }
  });

  it('refuses settings that it cannot start from, and gives a clash as its code', () => {
    const messageFor = (settings: object) =>
      v.safeParse(snakeGame.settingsSchema, settings).issues?.[0].message;
    expect(v.is(snakeGame.settingsSchema, { ...CLASSIC, width: 65 })).toBeFalse();
    expect(messageFor({ ...CLASSIC, players: 2, opponents: 3 })).toBe('tooManySnakes');
    expect(messageFor({ ...COINS, width: 8 })).toBe('openingMisfit');
    expect(messageFor({ ...COINS, players: 2 })).toBe('openingMisfit');
    expect(messageFor({ ...SIEGE, height: 20 })).toBe('levelsMisfit');
  });

  it('takes a new version by swapping one stage, around which the mechanics still act', () => {
    const stages = { ...VERSION_2.stages, judge: quietly };
    const endless = createSnakeGame({ version: 3, stages, mechanics: MECHANICS });
    const { state } = endless.step(fromPicture('t > #', { crash: 'stop' }), []);
    expect([endless.rulesVersion, state.snakes[0]!.crash, state.outcome]).toEqual([
      3,
      'trapped',
      null,
    ]);
  });
});
