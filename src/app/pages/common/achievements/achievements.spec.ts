import { TestBed } from '@angular/core/testing';
import { dailyRequest } from '@app/catalogue/daily/daily-request';
import { gameAt } from '@app/catalogue/game-at';
import { AdventureProgressService } from '@app/data/progress/adventure-progress.service';
import { LifetimeService } from '@app/data/progress/lifetime.service';
import { bestKeyOf } from '@app/data/results/daily-bests';
import { ResultsService } from '@app/data/results/results.service';
import { SettingsService } from '@app/data/settings/settings.service';
import { EARNED_SKINS } from '@app/screens/snake-art/wardrobe/earned-skins';
import type { SessionRequest } from '@app/session/session-request';
import { newId } from '@app/shared/storage/new-id';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import type { Frame } from '@engine/runtime/protocol';
import { AchievementsService } from './achievements.service';
import { figuresOf, gameOf } from './frame-figures';

const RULES = { glide: 'glide', breaker: 'breaker', stacker: 'stacker', escape: 'escape' };
const VIEW = { snakes: [], balls: [], safeJumps: 0 };
const OVER = [{ name: 'gameOver' }];
const RICH = 'custom?edges=wrap&poison=1&portals=1&accelerate=1';

interface Moment {
  scores?: number[];
  winner?: number;
  events?: object[];
  view?: object;
  request?: object;
}

function openBrowser(storage = new FakeStorage()) {
  TestBed.resetTestingModule();
  TestBed.configureTestingModule({ providers: [storage.provider()] });
  return TestBed.inject(AchievementsService);
}

const earned = () =>
  TestBed.inject(AchievementsService)
    .earned()
    .map(({ id }) => id);

/** Counts one frame of the game at an address. */
async function play(address: string, { scores = [0], winner, events = [], ...rest }: Moment) {
  const [mode = '', search] = address.split('?');
  const game = await gameAt({ mode, query: Object.fromEntries(new URLSearchParams(search)) });
  const request = { ...game, kind: 'play', seed: null, ...rest.request } as SessionRequest;
  const frame = {
    rules: { game: RULES[mode] ?? 'snake' },
    status: { scores, outcome: winner === undefined ? null : { result: 'won', winner } },
    view: { ...VIEW, ...rest.view },
    events,
  } as unknown as Frame;
  const figures = figuresOf({ request, frame, ms: 100, topScore: 0 });
  const mark = { tick: 1, topScore: 0, isOver: false };
  TestBed.inject(LifetimeService).hold({ runId: newId(), game: gameOf(request), figures, mark });
}

const times = (count: number, event: object) => Array<object>(count).fill(event);
const meals = (count: number, player = 0, name = 'foodEaten') => times(count, { name, player });
const lines = (count: number, isTSpin = false) => [{ name: 'linesCleared', lines: count, isTSpin }];
const crashes = (...counts: number[]) => counts.map((count) => ({ name: 'robotsCrashed', count }));
const race = (score: number, isBeaten: boolean) => ({
  request: { kind: 'race', rival: { score, isBeatenBy: () => isBeaten } },
  events: OVER,
});
const duel = (winner: number) => ({ scores: [0, 0], winner, events: OVER });
const won = (safeJumps: number) => ({ events: [{ name: 'levelWon' }], view: { safeJumps } });

/** An achievement, its game, a moment that falls just short, and one that then earns it. */
const CASES: [string, string, Moment, Moment][] = [
  ['peckish', 'classic', { scores: [9] }, { scores: [10] }],
  ['long-story', 'classic', { scores: [49] }, { scores: [50] }],
  ['just-a-blur', 'classic?speed=insane', { scores: [19] }, { scores: [20] }],
  ['old-school', 'retro', { scores: [29] }, { scores: [30] }],
  [
    'piggy-bank',
    'coins',
    { events: meals(24, 0, 'bonusEaten') },
    { events: meals(1, 0, 'bonusEaten') },
  ],
  ['boxed-in', 'siege', { events: OVER }, won(0)],
  ['smooth-operator', 'glide', { scores: [240] }, { scores: [250] }],
  ['kitchen-sink', `${RICH}&growth=2`, { scores: [14] }, { scores: [15] }],
  ['giant-slayer', 'custom?opponents=1&strength=hard', duel(1), duel(0)],
  ['ghost-hunter', 'retro', race(10, false), race(10, true)],
  ['ghost-hunter', 'retro', race(9, true), race(10, true)],
  ['juggler', 'breaker', { view: { balls: times(3, {}) } }, { view: { balls: times(4, {}) } }],
  [
    'wrecking-ball',
    'breaker',
    { events: times(999, { name: 'brickBroken' }) },
    { events: [{ name: 'brickBroken' }] },
  ],
  ['clean-sweep', 'stacker', { events: [...lines(3), ...lines(1)] }, { events: lines(4) }],
  ['spin-doctor', 'stacker', { events: lines(1) }, { events: lines(1, true) }],
  ['pile-up', 'escape', { events: crashes(2, 1) }, { events: crashes(2, 2) }],
  ['on-foot', 'escape', won(2), won(3)],
  [
    'bottomless',
    'custom?opponents=1',
    { events: [...meals(999), ...meals(5, 1)] },
    { events: meals(1) },
  ],
];

describe('Achievements', () => {
  beforeEach(() => void openBrowser());

  for (const [id, address, short, enough] of CASES) {
    it(`award “${id}” at its goal, and not before`, async () => {
      await play(address, short);
      expect(earned()).not.toContain(id);
      await play(address, enough);
      expect(earned()).toContain(id);
    });
  }

  it('ask for the speed and the mechanics that they name', async () => {
    await play('classic?speed=slow', { scores: [60] });
    await play('classic?speed=fast', { scores: [30] });
    await play(RICH, { scores: [60] });
    await play('custom?opponents=1', duel(0));
    expect(earned()).toEqual(['peckish']);
  });

  it('count games, mechanics and wins against bots over several runs', async () => {
    for (const mode of ['classic', 'classic', 'escape']) await play(mode, { scores: [1] });
    await play(RICH, { scores: [5] });
    await play('custom?growth=2', { scores: [4] });
    await play('custom?opponents=1', { ...duel(0), scores: [0, 9] });
    await play('custom?players=2', duel(0));
    const standings = TestBed.inject(AchievementsService).standings();
    expect(Object.fromEntries(standings.map(({ id, progress }) => [id, progress]))).toEqual(
      jasmine.objectContaining({ 'grand-tour': 2, 'tasting-menu': 4, outsmarted: 1 }),
    );
  });

  it('give nothing for what is done in a level, which the figures do count', async () => {
    const request = { ...race(10, true).request, address: { mode: 'level' } };
    const events = [...meals(1000), ...OVER];
    await play('custom?opponents=1&strength=hard', { ...duel(0), events, request });
    await play(`${RICH}&growth=2`, { scores: [99], events, request });
    expect(earned()).toEqual([]);
    expect(TestBed.inject(LifetimeService).figures()['level']!.counts.foods).toBe(2000);
  });

  it('take the longest streak of the daily challenge, whose figures are its own', () => {
    const score = (days: number[]) =>
      TestBed.inject(ResultsService).finalBests.update(() =>
        Object.fromEntries(days.map((day) => [bestKeyOf(day), 1])),
      );
    score([1, 2, 3, 4, 6]);
    expect(earned()).toEqual([]);
    score([1, 2, 3, 4, 5, 9]);
    expect(earned()).toEqual(['creature-of-habit']);
    expect(gameOf(dailyRequest(1))).toBe('daily');
  });

  it('follow the adventure’s stars, as the skins do', () => {
    const win = (worlds: string, levels: string) => {
      for (const world of worlds)
        for (const level of levels)
          TestBed.inject(AdventureProgressService).recordWin(`${world}-${level}`, {
            stars: [0, 1, 2],
          });
    };
    const locked = () => [...TestBed.inject(AchievementsService).skinLocks().keys()];
    expect(locked()).toEqual(EARNED_SKINS.map(({ id }) => id));
    win('12', '1234');
    expect(earned()).toEqual(['rising-star']);
    win('123456', '12345678');
    expect(earned()).toEqual(['rising-star', 'world-beater', 'constellation']);
    expect(locked()).toEqual(['frost', 'peacock', 'skeleton']);
  });

  it('leave a player a skin that was their stored choice, after they have tried another', () => {
    const storage = new FakeStorage({ 'snake-arcade.v1.settings': '{"skin":"royal"}' });
    const achievements = openBrowser(storage);
    expect(achievements.skinLocks().has('royal')).toBeFalse();
    achievements.wear('bee');
    expect(openBrowser(storage).skinLocks().has('royal')).toBeFalse();
    expect(TestBed.inject(SettingsService).value().skin).toBe('bee');
  });
});
