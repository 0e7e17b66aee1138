/**
 * The mixes from 2027 on: a lead mechanic, a treat that helps, and a spice unless the lead is hard
 * enough. The lists are its own, so a new mechanic changes no day. Nothing here may change: new
 * lists need a third draw, from a date that is still to come.
 */
import type { Day } from '@app/data/results/day';
import { itemAt } from '@engine/lists';
import { drawFrom, shuffle, stream } from '@engine/random';
import { DEFAULT_MIX, type Mix } from '@games/snake/settings';

type Part = Partial<Mix>;

interface Lead {
  readonly part: Part;
  /** It gets a slow board, and a second treat in place of the spice. */
  readonly isHard?: boolean;
  /** The settings that are not allowed with it, or would do nothing, or would spoil it. */
  readonly not?: readonly (keyof Mix)[];
}

/** The days take turns among these decks, and each is dealt out before it is shuffled again. */
const DECKS: readonly (readonly Lead[])[] = [
  [
    { part: { flying: true }, not: ['portals'] },
    { part: { shy: true }, not: ['magnet', 'portals'] },
    { part: { magnet: true } },
    { part: { powers: true } },
    { part: { locks: true }, not: ['portals'] },
    { part: { shells: true }, isHard: true, not: ['magnet'] },
    { part: { crates: true }, isHard: true, not: ['magnet', 'tunnels'] },
  ],
  [
    { part: { arrows: true }, not: ['accelerate'] },
    { part: { tunnels: 3 }, not: ['portals'] },
    { part: { gates: true }, not: ['maze'] },
    { part: { mines: true } },
    { part: { ice: true }, isHard: true },
    { part: { patrols: 3 }, isHard: true },
    { part: { dark: true }, isHard: true },
    { part: { shrink: true }, isHard: true, not: ['edges', 'tunnels'] },
  ],
  [
    { part: { gaps: true } },
    // Where a crash does not end the game, a clock does.
    { part: { crash: 'cut', seconds: 90 } },
    { part: { crash: 'stop', seconds: 90 }, not: ['lives', 'powers'] },
    { part: { flip: true }, isHard: true },
    { part: { mirror: true }, isHard: true, not: ['tunnels'] },
    { part: { shed: true }, isHard: true },
    { part: { trail: true }, isHard: true, not: ['lives', 'powers'] },
  ],
];

/** Each inner list holds the values of one setting. */
const TREATS: readonly (readonly Part[])[] = [
  [{ food: 2 }, { food: 3 }, { food: 5 }],
  [{ bonus: 'lasting' }, { bonus: 'timed' }],
  [{ edges: 'wrap' }],
  [{ lives: 2 }, { lives: 3 }],
  [{ powers: true }],
  [{ magnet: true }],
  [{ tunnels: 1 }, { tunnels: 2 }],
];

const SPICES: readonly (readonly Part[])[] = [
  [{ maze: 'cross' }, { maze: 'pillars' }, { maze: 'lanes' }, { maze: 'rooms' }],
  [{ accelerate: true }],
  [{ growth: 2 }, { growth: 3 }],
  [{ bricks: 'timed' }, { bricks: 'food' }],
  [{ portals: true }],
  [{ poison: true }],
  [{ gates: true }],
  [{ mines: true }],
  [{ patrols: 2 }],
];

/** Boards that fit a phone, at speeds that a thumb can follow. */
const SLOW_BOARDS: readonly Part[] = [
  { width: 18, height: 14, tick: 170 },
  { width: 20, height: 16, tick: 160 },
  { width: 20, height: 20, tick: 150 },
];
const BOARDS: readonly Part[] = [
  { width: 18, height: 14, tick: 155 },
  { width: 20, height: 16, tick: 145 },
  { width: 20, height: 20, tick: 135 },
  { width: 22, height: 16, tick: 130 },
  { width: 24, height: 18, tick: 120 },
];

const SETTINGS_A_DAY = 3;
/** The powers' scissors could keep a careful snake short for ever, so they come with a clock. */
const CLOCK: Part = { seconds: 180 };

/** The keys of the random streams. 0 is a day's seed's. */
const STREAM = { deck: 4, board: 5, kind: 6, value: 7 };

export function leadOf(day: Day): Lead {
  const [deck, turn] = [day % DECKS.length, Math.floor(day / DECKS.length)];
  const leads = itemAt(DECKS, deck);
  const [dealt] = shuffle(stream(Math.floor(turn / leads.length), STREAM.deck, deck), leads);
  return itemAt(dealt, turn % leads.length);
}

/** Another `take` keeps the day's lead, and draws the rest again. */
export function secondDraw(day: Day, take: number): Mix {
  const { part, isHard, not = [] } = leadOf(day);
  const shelves = [TREATS, isHard ? TREATS : SPICES];
  const parts = shelves
    .slice(0, SETTINGS_A_DAY - Object.keys(part).length)
    .reduce((chosen, shelf, index) => {
      const barred = [...not, ...Object.keys(chosen)];
      const kinds = shelf.filter((values) => !barred.some((name) => name in itemAt(values, 0)));
      const [values] = drawFrom(stream(day, STREAM.kind, take, index), kinds);
      return { ...chosen, ...drawFrom(stream(day, STREAM.value, take, index), values)[0] };
    }, part);
  const [board] = drawFrom(stream(day, STREAM.board, take), isHard ? SLOW_BOARDS : BOARDS);
  return { ...DEFAULT_MIX, ...board, ...(parts.powers && CLOCK), ...parts };
}
