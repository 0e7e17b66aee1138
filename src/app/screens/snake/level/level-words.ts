/** Puts a level's goals and flaws into sentences. */
import type { FatalCode, Flaw, WarningCode } from '@games/snake/level/flaws';
import type { Level, StarGoal } from '@games/snake/level/model/level';
import { wordsFor } from '../mix';

export function nameOf({ name }: Pick<Level, 'name'>): string {
  return name || 'Untitled level';
}

function foods(count: number): string {
  return count === 1 ? 'one food' : `${count} foods`;
}

export function goalSentence(
  { goal: { kind, count } }: Pick<Level, 'goal'>,
  hasRivals = false,
): string {
  switch (kind) {
    case 'eat':
      return hasRivals ? `Be the first to eat ${foods(count)}.` : `Eat ${foods(count)}.`;
    case 'clear':
      return hasRivals ? 'Eat the most before the food is gone.' : 'Eat all the food.';
    case 'exit':
      if (count > 0) return `Eat ${foods(count)} to open the exit, and reach it.`;
      return hasRivals ? 'Be the first to reach the exit.' : 'Reach the exit.';
    case 'survive':
      return `Stay alive for ${count} seconds.`;
    case 'outlast':
      return 'Be the last snake alive.';
  }
}

/** A few words, to stand beside a star. */
export function starGoalLabel({ kind, count }: StarGoal): string {
  switch (kind) {
    case 'moves':
      return count === 1 ? 'In one move' : `In ${count} moves`;
    case 'turns':
      return count === 1 ? 'One turn at most' : `${count} turns at most`;
    case 'seconds':
      return count === 1 ? 'In one second' : `In ${count} seconds`;
    case 'score':
      return `Score ${count}`;
    case 'coins':
      return 'Every coin';
  }
}

/** The label of each star of a level, starting with the one for winning. */
export function starLabels({ starGoals }: Pick<Level, 'starGoals'>): string[] {
  return ['Win', ...starGoals.map(starGoalLabel)];
}

const FLAWS: Readonly<Record<FatalCode | WarningCode, string>> = {
  noStart: 'There is no start for the snake.',
  repeatedStart: 'Two starts have the same number.',
  tooFewStarts: 'Two players need two starts.',
  twinBlocked: 'The twin starts opposite its snake, and that cell is not empty.',
  unpairedTunnel: 'A tunnel needs exactly two mouths with the same letter.',
  noExit: 'The goal is to reach the exit, but there is none.',
  nothingToClear: 'The goal is to eat all the food, but there is none.',
  noRival: 'The goal is to outlast a rival, but there is only one start.',
  endlessRide: 'These arrows or this ice would carry a snake round for ever.',
  facesWall: 'A start faces a wall.',
  unreachableFood: 'Something to collect cannot be reached.',
  unreachableExit: 'The exit cannot be reached.',
  noCoin: 'A star asks for every coin, but there is none.',
  targetWithoutCrate: 'A target has no crate.',
  chestWithoutKey: 'A chest has no key.',
};

export function flawSentence(flaw: Flaw): string {
  return flaw.code === 'clash' ? wordsFor(flaw.clash).message : FLAWS[flaw.code];
}
