/** The names that the app gives out are kept in English. This puts them in the player's language. */
import type { Seats } from '@app/data/party/party';
import type { StockName } from '@app/data/party/seats';
import { range } from '@engine/lists';
import { MAX_SNAKES } from '@games/snake/core/settings';
import { NAMED_MIXES } from '../named-mixes';

export interface KeptName {
  readonly name: string;
  /** A player's own name is never translated, even if it is Cat or Chip. */
  readonly isTyped: boolean;
}

const SEAT_NAMES: Readonly<Record<StockName, string>> = {
  Fox: $localize`:player's name|:Fox`,
  Owl: $localize`:player's name|:Owl`,
  Cat: $localize`:player's name|:Cat`,
  Bee: $localize`:player's name|:Bee`,
  Panda: $localize`:player's name|:Panda`,
  Tiger: $localize`:player's name|:Tiger`,
  Otter: $localize`:player's name|:Otter`,
  Frog: $localize`:player's name|:Frog`,
  Zebra: $localize`:player's name|:Zebra`,
  Koala: $localize`:player's name|:Koala`,
  Robo: $localize`:bot's name|:Robo`,
  Beep: $localize`:bot's name|:Beep`,
  Gizmo: $localize`:bot's name|:Gizmo`,
  Bolt: $localize`:bot's name|:Bolt`,
  Chip: $localize`:bot's name|:Chip`,
  Widget: $localize`:bot's name|:Widget`,
};

/** The kept name of a player whom a round's address does not name. */
export const unnamed = (number: number): string => `Player ${number}`;

const PLAYER_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(SEAT_NAMES),
  ...range(MAX_SNAKES).map((n) => [unnamed(n + 1), $localize`Player ${n + 1}:number:`] as const),
]);

export function isStockName(name: string): boolean {
  return PLAYER_NAMES.has(name);
}

/** A name stays in English where another player has its translation, so no two are alike. */
export function namesInWords(names: readonly KeptName[], words = PLAYER_NAMES): string[] {
  return names.map(({ name, isTyped }) => {
    const word = isTyped ? undefined : words.get(name);
    return word === undefined || names.some((other) => other.name === word) ? name : word;
  });
}

/** For showing, and never for storing. */
export function seatsInWords(seats: Seats): Seats {
  const names = namesInWords(
    seats.map((seat) => ({ name: seat?.name ?? '', isTyped: seat?.name === seat?.ownName })),
  );
  return seats.map((seat, at) => seat && { ...seat, name: names[at] ?? seat.name });
}

export function isStockMixName(name: string): boolean {
  return NAMED_MIXES.some(({ storedName }) => storedName === name);
}

export function mixNameInWords({ name, isTyped }: KeptName): string {
  return isTyped ? name : (NAMED_MIXES.find(({ storedName }) => storedName === name)?.name ?? name);
}
