/** Puts the codes of Snake's rules into sentences. */
import { YOU } from '@app/game/verdict';
import type { Outcome } from '@engine/game';
import type { AutopilotRefusal } from '@games/snake/autopilot/limits';
import type { SnakeCause } from '@games/snake/core/state';
import type { MechanicUi, Subject } from './mechanics/mechanic-ui';

const ENDINGS: MechanicUi['endings'] = {
  edge: ({ names }) => `${names} hit the wall.`,
  wall: ({ names }) => `${names} hit a wall.`,
  self: ({ names, itself }) => `${names} ran into ${itself}.`,
  snake: ({ names, isSeveral }) => `${names} ${isSeveral ? 'each ' : ''}ran into another snake.`,
  headOn: ({ names, isSeveral }) => `${names} met ${isSeveral ? '' : 'another snake '}head-on.`,
  filled: ({ names, isSeveral }) =>
    isSeveral ? 'The board is full, so the score decides.' : `${names} filled the whole board.`,
};

function subjectOf(players: readonly string[]): Subject {
  const names = new Intl.ListFormat('en-GB').format(players);
  const isYou = players.includes(YOU);
  if (players.length > 1) {
    return { names, isSeveral: true, was: 'were', itself: isYou ? 'yourselves' : 'themselves' };
  }
  return {
    names,
    isSeveral: false,
    was: isYou ? 'were' : 'was',
    itself: isYou ? 'yourself' : 'itself',
  };
}

/**
 * Says what befell whom, in one sentence for each cause. An ending that put nobody out, such as a full
 * board, is about those who are left.
 */
export function endingSentences(
  { cause: ending, eliminations = [] }: Outcome<SnakeCause>,
  players: readonly string[],
  mechanics: readonly MechanicUi[],
): string {
  const words = mechanics.reduce((all, { endings }) => ({ ...all, ...endings }), ENDINGS);
  const fates = players.map(
    (_, player) => eliminations.find((one) => one.player === player)?.cause,
  );
  const causes = new Set([...eliminations.map(({ cause }) => cause), ending]);
  return [...causes]
    .flatMap((cause) => {
      const fate = fates.includes(cause) ? cause : undefined;
      return (
        words?.[cause]?.(subjectOf(players.filter((_, player) => fates[player] === fate))) ?? []
      );
    })
    .join(' ');
}

export function refusalSentence(
  { hasRivals, settingNames }: AutopilotRefusal,
  mechanics: readonly MechanicUi[],
): string {
  const nouns = mechanics
    .filter(({ rules }) => settingNames.includes(rules.setting.name))
    .map(({ noun }) => noun);
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `The autopilot cannot play with ${list.format(hasRivals ? ['other snakes', ...nouns] : nouns)}.`;
}
