/** What a tick costs the page with eight mechanics on, against Classic played in the same way. */
import { range } from '@engine/lists';
import { DEFAULT_MIX, settingsOf, type Mix } from '@games/snake/settings';
import { percentile } from './percentile';
import { openGame, withPage, type Rig, type Row } from './rig';
import { steer, turnsFor } from './steering';
import { costPerTick, ratioRow, TICK_MS } from './tick-cost';

const SEED = 1;
const ROUNDS = 3;
const LIMIT = 1.5;
/** More than a measurement lasts. */
const TICKS = 600;

/** Between them they have the mechanics that change the most cells, and that lie over the board. */
const MIXES: Readonly<Record<string, Partial<Mix>>> = {
  'Eight mechanics that move': {
    ...{ edges: 'wrap', crash: 'pass', flying: true, powers: true },
    ...{ gates: true, mines: true, patrols: 3, ice: true },
  },
  'Eight mechanics that fill the board': {
    ...{ food: 3, portals: true, shy: true, bricks: 'food' },
    ...{ poison: true, arrows: true, tunnels: 2, dark: true },
  },
};

function addressOf(mix: Partial<Mix>): string {
  const query = Object.entries(mix).map(([name, value]) => `${name}=${value === true ? 1 : value}`);
  return `custom?${query.join('&')}&tick=${TICK_MS}`;
}

function costOf(rig: Rig, address: string, mix: Partial<Mix>): Promise<number> {
  const turns = turnsFor(settingsOf({ ...DEFAULT_MIX, ...mix, tick: TICK_MS }), SEED, TICKS);
  return withPage(rig, async (page) => {
    await openGame(page, rig, `${address}&seed=${SEED}`);
    await steer(page, turns);
    // With no GPU, composing a busy board takes both cores, and the page's wait is not its work.
    return costPerTick(page, 'threadTicks');
  });
}

/** The games take turns, since a machine's speed drifts. */
export async function measureMixCosts(rig: Rig): Promise<Row[]> {
  const games = [
    { name: 'Classic, as a person’s game', address: 'classic?speed=insane', mix: {} },
    ...Object.entries(MIXES).map(([name, mix]) => ({ name, address: addressOf(mix), mix })),
  ].map((game) => ({ ...game, costs: new Array<number>() }));
  for (const { address, mix, costs } of range(ROUNDS).flatMap(() => games)) {
    costs.push(await costOf(rig, address, mix));
  }
  const [classic, ...mixes] = games.map(({ name, costs }) => ({
    name,
    ms: percentile(costs, 0.5),
  }));
  if (!classic) return [];
  return [
    { measure: classic.name, result: `${classic.ms.toFixed(2)} ms`, target: '', isMet: null },
    ...mixes.map(({ name, ms }) => ratioRow(name, ms, classic.ms, LIMIT, 'that')),
  ];
}
