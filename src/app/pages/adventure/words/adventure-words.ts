/** What the adventure's pages call things. */
import type { LevelKind } from '@app/catalogue/adventure/adventure-levels';
import type { Lock } from '@app/catalogue/adventure/unlocking';
import {
  LEVELS_PER_WORLD,
  WORLDS,
  type AdventureWorld,
  type Place,
} from '@app/catalogue/adventure/worlds';
import { counted } from '@app/shared/formatting/counted';

export const KIND_NAMES: Readonly<Record<LevelKind, string>> = {
  timed: '',
  puzzle: 'Puzzle',
  rival: 'Rival',
  setPiece: 'Finale',
};

/** Such as "Win 2 more levels". */
export function demandOf({ needs, count }: Lock): string {
  return needs === 'stars'
    ? `Earn ${counted(count, 'more star')}`
    : `Win ${counted(count, 'more level')}`;
}

export function lockSentence(lock: Lock, { name }: AdventureWorld): string {
  return lock.needs === 'stars'
    ? `${demandOf(lock)} to open ${name}.`
    : `${demandOf(lock)} in ${name} to open it.`;
}

export function lockedSentence({ id, world }: Place, lock: Lock): string {
  return `Level ${id} is locked. ${lockSentence(lock, world)}`;
}

export function unknownLevelSentence(id: string): string {
  return `There is no level “${id}”. The levels go from 1-1 to ${WORLDS.length}-${LEVELS_PER_WORLD}.`;
}
