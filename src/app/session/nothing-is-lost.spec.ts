import { faultyDatabase } from '@app/data/runs/testing/runs';
import type { Scoring } from '@app/game/scoring';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { decodeReplay } from '@engine/replay/codec/codec';
import { Playback } from '@engine/replay/playback';
import { countingGame } from '@engine/testing/counting-game';
import fc from 'fast-check';
import { ModelTab } from './testing/model-tab';

const HOUR_MS = 3_600_000;
const GAMES: Record<string, Scoring> = {
  ranked: { kind: 'topTen', board: 'ranked' },
  mix: { kind: 'personalBest', key: 'mix' },
};

const tab = fc.nat(1);
const ACTION = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constant('play' as const),
      tab,
      game: fc.constantFrom('ranked', 'ranked', 'mix'),
      steps: fc.integer({ min: 1, max: 30 }),
      then: fc.constantFrom('pause', 'pause', 'leave', 'restart', 'closeTab'),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      type: fc.constantFrom('reload', 'backUp', 'restore', 'restoreForeign'),
      tab,
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({
      type: fc.constant('clock' as const),
      hours: fc.integer({ min: -30, max: 30 }),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('faults' as const),
      database: fc.constantFrom('well', 'full', 'down'),
      isLocalFull: fc.boolean(),
    }),
  },
);
type Action = typeof ACTION extends fc.Arbitrary<infer Value> ? Value : never;

/** What the app has called saved: the least that must be there after a reload. */
class Claims {
  readonly runs = new Map<string, number>();
  readonly scores = new Map<string, number>();
  best = 0;

  add(kind: 'runs' | 'scores', id: string, value: number) {
    this[kind].set(id, Math.max(value, this[kind].get(id) ?? 0));
  }
}

class Browser {
  readonly storage = new FakeStorage();
  readonly claims = new Claims();
  /** Every state that some tab was in when it saved, as "id tick inputs". */
  readonly played = new Set<string>();
  tabs: ModelTab[] = [];
  backup: string | undefined;
  private inputs = 0;

  async open() {
    this.tabs = [await ModelTab.open(this.storage), await ModelTab.open(this.storage)];
    return this;
  }

  close() {
    for (const each of this.tabs.splice(0)) each.close();
  }

  async reload(index: number) {
    this.tabs[index]!.close();
    this.tabs[index] = await ModelTab.open(this.storage);
  }

  async play({ tab: index, game, steps, then }: Extract<Action, { type: 'play' }>) {
    const here = this.tabs[index]!;
    await here.enter(game, GAMES[game]!);
    const { runId, tick, view } = await here.play(`input ${this.inputs++}`, steps);
    this.played.add(`${runId} ${tick} ${view}`);
    if (then === 'pause') here.session.pause();
    else if (then === 'restart') here.session.restart();
    else here.session.close();

    if (here.results.isSaved(GAMES[game]!, runId)) {
      if (game === 'mix') this.claims.best = here.results.bestOf(GAMES[game]!)!;
      else this.claims.add('scores', runId, here.savedPoints('ranked', runId));
    }
    const isKept = then === 'closeTab' ? here.hasPersistedItsRuns : await here.keepsItsRuns();
    if (isKept) this.claims.add('runs', runId, tick);
    if (then === 'closeTab') await this.reload(index);
  }

  async restore(index: number, text: string) {
    const unsaved = await this.tabs[index]!.restore(text);
    const { runs, scores } = JSON.parse(text).sections;
    if (!unsaved.includes('runs'))
      for (const { id, ticks } of runs) this.claims.add('runs', id, ticks);
    if (unsaved.includes('scores')) return;
    for (const { id, points } of scores[0]?.entries ?? []) this.claims.add('scores', id, points);
  }

  /** A backup that the app calls complete must hold every run that it has called saved. */
  async backUp(index: number) {
    const { text, incompleteKeys } = await this.tabs[index]!.backUp();
    this.backup = text;
    if (!incompleteKeys.includes('runs')) this.expectRuns(JSON.parse(text).sections.runs);
  }

  expectRuns(runs: readonly { id: string; ticks: number }[]) {
    const lost = [...this.claims.runs].filter(
      ([id, ticks]) => !runs.some((run) => run.id === id && run.ticks >= ticks),
    );
    if (lost.length > 0) throw new Error(`Runs are lost: ${lost.join(' ')}`);
  }

  async expectAllThere() {
    const here = this.tabs[0]!;
    const { data: runs } = await here.library.all();
    this.expectRuns(runs);
    for (const { id, code } of runs) {
      const { state, tick } = new Playback(
        countingGame,
        (await decodeReplay(code)).replay!,
      ).playThrough();
      if (!this.played.has(`${id} ${tick} ${state.heard}`))
        throw new Error(`Nobody played ${id} like this`);
    }
    for (const [id, points] of this.claims.scores) {
      const isThere =
        here.savedPoints('ranked', id) >= points || here.tenthPoints('ranked') >= points;
      if (!isThere) throw new Error(`The score of ${id} is lost`);
    }
    if (here.results.bestOf(GAMES['mix']!)! < this.claims.best) throw new Error('The best is lost');
  }
}

describe('whatever the app called saved', () => {
  it('is there after a reload, through second tabs, restores, clock changes and failing writes', async () => {
    const faults = faultyDatabase();
    const now = Date.now.bind(Date);
    let shiftMs = 24 * HOUR_MS;
    spyOn(Date, 'now').and.callFake(() => now() + shiftMs);

    const foreign = await new Browser().open();
    for (const then of ['restart', 'leave'] as const)
      await foreign.play({ type: 'play', tab: 0, game: 'ranked', steps: 9, then });
    await foreign.backUp(0);
    foreign.close();

    async function perform(browser: Browser, action: Action) {
      if (action.type === 'play') await browser.play(action);
      else if (action.type === 'clock') shiftMs = action.hours * HOUR_MS;
      else if (action.type === 'reload') await browser.reload(action.tab);
      else if (action.type === 'backUp') await browser.backUp(action.tab);
      else if (action.type === 'faults') {
        Object.assign(faults, {
          isFull: action.database === 'full',
          isDown: action.database === 'down',
        });
        if (action.isLocalFull) browser.storage.fill();
        else browser.storage.quota = Infinity;
      } else
        await browser.restore(
          action.tab,
          (action.type === 'restore' && browser.backup) || foreign.backup!,
        );
      browser.storage.settle();
    }

    let claims = 0;
    const property = fc.asyncProperty(
      fc.array(ACTION, { minLength: 12, maxLength: 24 }),
      async (actions) => {
        shiftMs = 0;
        const browser = await new Browser().open();
        for (const state of foreign.played) browser.played.add(state);
        try {
          for (const action of actions) await perform(browser, action);
          // The tabs close while the faults last, so that nothing in their memory can still be saved.
          browser.close();
          await perform(browser, { type: 'faults', database: 'well', isLocalFull: false });
          await (await browser.open()).expectAllThere();
          claims += browser.claims.runs.size + browser.claims.scores.size;
        } finally {
          Object.assign(faults, { isFull: false, isDown: false });
          browser.close();
        }
      },
    );
    await fc.assert(property, { seed: 13, numRuns: 60, endOnFailure: true });
    expect(claims).toBeGreaterThan(300);
  }, 180_000);
});
