/** What the adventure's pages call things. */
import type { LevelKind } from '@app/catalogue/adventure/adventure-levels';
import type { Lock } from '@app/catalogue/adventure/unlocking';
import {
  LEVELS_PER_WORLD,
  WORLDS,
  type AdventureWorld,
  type Place,
} from '@app/catalogue/adventure/worlds';
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';

export const KIND_NAMES: Readonly<Record<LevelKind, string>> = {
  timed: '',
  puzzle: $localize`Puzzle`,
  rival: $localize`Rival`,
  setPiece: $localize`Finale`,
};

/** Such as "Win 2 more levels". */
export function demandOf({ needs, count }: Lock): string {
  return needs === 'stars'
    ? icu($localize`Earn {count, plural, one {# more star} other {# more stars}}`, { count })
    : icu($localize`Win {count, plural, one {# more level} other {# more levels}}`, { count });
}

export function lockSentence({ needs, count }: Lock, { name: world }: AdventureWorld): string {
  return needs === 'stars'
    ? icu(
        $localize`Earn {count, plural, one {# more star} other {# more stars}} to open {world}.`,
        { count, world },
      )
    : icu(
        $localize`Win {count, plural, one {# more level} other {# more levels}} in {world} to open it.`,
        { count, world },
      );
}

export function lockedSentence({ id, world }: Place, lock: Lock): string {
  return [$localize`Level ${isolate(id)}:level: is locked.`, lockSentence(lock, world)].join(' ');
}

export function unknownLevelSentence(id: string): string {
  const [first, last] = [isolate('1-1'), isolate(`${WORLDS.length}-${LEVELS_PER_WORLD}`)];
  return $localize`There is no level “${isolate(id)}:level:”. The levels go from ${first}:first: to ${last}:last:.`;
}

/** Such as "2 of 3 stars". */
export function starTally(count: number, total: number): string {
  return icu($localize`{count} of {total, plural, one {# star} other {# stars}}`, { count, total });
}
