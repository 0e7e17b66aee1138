/** Puts a level's name, goals and flaws into sentences. */
import { icu } from '@app/shared/formatting/icu';
import type { FatalCode, Flaw, WarningCode } from '@games/snake/level/flaws';
import type { Level, StarGoal } from '@games/snake/level/model/level';
import { wordsFor } from '../mix';
import { builtInWordsOf } from './built-in-words';

type Worded = Pick<Level, 'name' | 'hint'>;

/** The stem of the name that a copy of a nameless level is stored with, in every language. */
export const UNTITLED = 'Untitled level';

/** The name to show. It may be a player's text. */
export function nameOf(level: Worded): string {
  const name = level.name || UNTITLED;
  const isUntitled = name.replace(/ \(\d+\)$/, '') === UNTITLED;
  if (isUntitled) return $localize`Untitled level` + name.slice(UNTITLED.length);
  return builtInWordsOf(level)?.name ?? name;
}

/** The hint to show. It may be a player's text. */
export function hintOf(level: Worded): string {
  return builtInWordsOf(level)?.hint ?? level.hint;
}

export function goalSentence(
  { goal: { kind, count } }: Pick<Level, 'goal'>,
  hasRivals = false,
): string {
  switch (kind) {
    case 'eat':
      return hasRivals
        ? icu($localize`Be the first to eat {count, plural, one {one food} other {# foods}}.`, {
            count,
          })
        : icu($localize`Eat {count, plural, one {one food} other {# foods}}.`, { count });
    case 'clear':
      return hasRivals
        ? $localize`Eat the most before the food is gone.`
        : $localize`Eat all the food.`;
    case 'exit':
      if (count > 0)
        return icu(
          $localize`Eat {count, plural, one {one food} other {# foods}} to open the exit, and reach it.`,
          { count },
        );
      return hasRivals ? $localize`Be the first to reach the exit.` : $localize`Reach the exit.`;
    case 'survive':
      return icu($localize`Stay alive for {count, plural, one {# second} other {# seconds}}.`, {
        count,
      });
    case 'outlast':
      return $localize`Be the last snake alive.`;
  }
}

/** A few words, to stand beside a star. */
export function starGoalLabel({ kind, count }: StarGoal): string {
  switch (kind) {
    case 'moves':
      return icu($localize`In {count, plural, one {one move} other {# moves}}`, { count });
    case 'turns':
      return icu($localize`{count, plural, one {One turn} other {# turns}} at most`, { count });
    case 'seconds':
      return icu($localize`In {count, plural, one {one second} other {# seconds}}`, { count });
    case 'score':
      return icu($localize`:verb|:Score {count}`, { count });
    case 'coins':
      return $localize`Every coin`;
  }
}

/** The label of each star of a level, starting with the one for winning. */
export function starLabels({ starGoals }: Pick<Level, 'starGoals'>): string[] {
  return [$localize`:verb|:Win`, ...starGoals.map(starGoalLabel)];
}

const FLAWS: Readonly<Record<FatalCode | WarningCode, string>> = {
  noStart: $localize`There is no start for the snake.`,
  repeatedStart: $localize`Two starts have the same number.`,
  tooFewStarts: $localize`Two players need two starts.`,
  twinBlocked: $localize`The twin starts opposite its snake, and that cell is not empty.`,
  unpairedTunnel: $localize`A tunnel needs exactly two mouths with the same letter.`,
  noExit: $localize`The goal is to reach the exit, but there is none.`,
  nothingToClear: $localize`The goal is to eat all the food, but there is none.`,
  noRival: $localize`The goal is to outlast a rival, but there is only one start.`,
  endlessRide: $localize`These arrows or this ice would carry a snake round for ever.`,
  facesWall: $localize`A start faces a wall.`,
  unreachableFood: $localize`Something to collect cannot be reached.`,
  unreachableExit: $localize`The exit cannot be reached.`,
  noCoin: $localize`A star asks for every coin, but there is none.`,
  targetWithoutCrate: $localize`A target has no crate.`,
  chestWithoutKey: $localize`A chest has no key.`,
};

export function flawSentence(flaw: Flaw): string {
  return flaw.code === 'clash' ? wordsFor(flaw.clash).message : FLAWS[flaw.code];
}
