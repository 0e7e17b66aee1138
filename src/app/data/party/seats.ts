/** Joining, leaving, and choosing a name and a colour. No two seats ever share either. */
import { itemAt, range } from '@engine/lists';
import { COLOURS, MAX_NAME_LENGTH, takenSeats } from './party';
import type { Colour, Device, Seat, Seats } from './party';

export const TYPED_NAME_LENGTH = MAX_NAME_LENGTH / 2;

/** These are stored as they are in every language, and put in words where they are shown. */
const NAMES = [
  'Fox',
  'Owl',
  'Cat',
  'Bee',
  'Panda',
  'Tiger',
  'Otter',
  'Frog',
  'Zebra',
  'Koala',
] as const;
const BOT_NAMES = ['Robo', 'Beep', 'Gizmo', 'Bolt', 'Chip', 'Widget'] as const;

export type StockName = (typeof NAMES | typeof BOT_NAMES)[number];

/** The seat that a device steers, or −1. */
export function seatOf(seats: Seats, { kind, index }: Device): number {
  return seats.findIndex((seat) => seat?.device?.kind === kind && seat.device.index === index);
}

function othersThan(seats: Seats, at: number): Seat[] {
  return takenSeats(seats.with(at, null));
}

/** The first item that is not taken, going round a list from a place in it. */
function firstFree<Item>(
  items: readonly Item[],
  taken: readonly Item[],
  from: number,
  step: 1 | -1 = 1,
): Item {
  const round = range(items.length).map((n) => itemAt(items, (from + n * step) % items.length));
  return itemAt(
    round.filter((item) => !taken.includes(item)),
    0,
  );
}

function changed(seats: Seats, at: number, change: (seat: Seat) => Partial<Seat>): Seats {
  const seat = seats[at];
  return seat ? seats.with(at, { ...seat, ...change(seat) }) : seats;
}

function namesBeside(seats: Seats, at: number): string[] {
  return othersThan(seats, at).map(({ name }) => name);
}

function coloursBeside(seats: Seats, at: number): Colour[] {
  return othersThan(seats, at).map(({ colour }) => colour);
}

/** Seats a person, or with no device a bot. Only a bot gives up its seat for that. */
export function withSeated(seats: Seats, at: number, device: Device | null): Seats {
  if (seats[at]?.device || (device && seatOf(seats, device) >= 0)) return seats;
  return seats.with(at, {
    device,
    name: firstFree<string>(device ? NAMES : BOT_NAMES, namesBeside(seats, at), at),
    colour: firstFree(COLOURS, coloursBeside(seats, at), at),
  });
}

/** The set of keys that each empty seat shows: that of its own number, unless it is in use. */
export function keySetsOnOffer(seats: Seats): (number | undefined)[] {
  const isFree = (index: number): boolean => seatOf(seats, { kind: 'keys', index }) < 0;
  const spare = range(seats.length).filter((set) => isFree(set) && seats[set]);
  return seats.map((seat, at) => {
    if (seat) return undefined;
    return isFree(at) ? at : spare.shift();
  });
}

/** Where a new device sits: where its keys are shown, in the first empty seat, or in a bot's. */
export function seatFor(seats: Seats, { kind, index }: Device): number | undefined {
  return [
    kind === 'keys' ? keySetsOnOffer(seats).indexOf(index) : -1,
    seats.indexOf(null),
    seats.findIndex((seat) => !seat?.device),
  ].find((at) => at >= 0);
}

/** The seats whose gamepads are not among those that are connected. */
export function seatsWithoutPad(seats: Seats, pads: readonly number[]): number[] {
  return seats.flatMap((seat, at) =>
    seat?.device?.kind === 'pad' && !pads.includes(seat.device.index) ? at : [],
  );
}

/** Hands a person's seat to a device that has none. */
export function withDevice(seats: Seats, at: number, device: Device): Seats {
  const canHandOver = !!seats[at]?.device && seatOf(seats, device) < 0;
  return canHandOver ? changed(seats, at, () => ({ device })) : seats;
}

export function withNextColour(seats: Seats, at: number, step: 1 | -1): Seats {
  return changed(seats, at, ({ colour }) => ({
    colour: firstFree(COLOURS, coloursBeside(seats, at), COLOURS.indexOf(colour) + step, step),
  }));
}

export function withNextName(seats: Seats, at: number): Seats {
  return changed(seats, at, ({ name, ownName, device }) => {
    const names = [...new Set([...(ownName ? [ownName] : []), ...(device ? NAMES : BOT_NAMES)])];
    return { name: firstFree(names, namesBeside(seats, at), names.indexOf(name) + 1) };
  });
}

/** A blank name changes nothing, and one that another seat has gets a number. */
export function withTypedName(seats: Seats, at: number, text: string): Seats {
  const typed = text.trim().replace(/\s+/g, ' ').slice(0, TYPED_NAME_LENGTH);
  if (!typed) return seats;
  const names = seats.map((_, n) => (n === 0 ? typed : `${typed} ${n + 1}`));
  const name = firstFree(names, namesBeside(seats, at), 0);
  return changed(seats, at, () => ({ name, ownName: name }));
}

/** Moves a player on to the next empty seat, if there is one. */
export function withMoved(seats: Seats, at: number): Seats {
  const to = range(seats.length)
    .map((n) => (at + n) % seats.length)
    .find((other) => !seats[other]);
  return to === undefined ? seats : seats.with(to, seats[at] ?? null).with(at, null);
}

/** One more bot, or with no seat left for one, none. */
export function withNextBots(seats: Seats): Seats {
  const at = seats.indexOf(null);
  return at >= 0 ? withSeated(seats, at, null) : seats.map((seat) => (seat?.device ? seat : null));
}
