/** Puts the codes of Snake's rules into sentences. */
import { YOU } from '@app/game/verdict';
import { listWithAnd, listWithOr } from '@app/shared/formatting/lists';
import { isolate } from '@app/shared/language/isolate';
import type { Outcome } from '@engine/game';
import type { AutopilotRefusal } from '@games/snake/autopilot/limits';
import type { SnakeCause } from '@games/snake/core/state';
import type { EndingWords, MechanicUi } from './mechanics/mechanic-ui';

const ENDINGS: MechanicUi['endings'] = {
  edge: ({ names }) => ({
    you: $localize`You hit the wall.`,
    one: $localize`${names}:name: hit the wall.`,
    several: $localize`${names}:names: hit the wall.`,
    withYou: $localize`${names}:youAndOthers: hit the wall.`,
  }),
  wall: ({ names }) => ({
    you: $localize`You hit a wall.`,
    one: $localize`${names}:name: hit a wall.`,
    several: $localize`${names}:names: hit a wall.`,
    withYou: $localize`${names}:youAndOthers: hit a wall.`,
  }),
  self: ({ names }) => ({
    you: $localize`You ran into yourself.`,
    one: $localize`${names}:name: ran into itself.`,
    several: $localize`${names}:names: ran into themselves.`,
    withYou: $localize`${names}:youAndOthers: ran into yourselves.`,
  }),
  snake: ({ names }) => ({
    you: $localize`You ran into another snake.`,
    one: $localize`${names}:name: ran into another snake.`,
    several: $localize`${names}:names: each ran into another snake.`,
    withYou: $localize`${names}:youAndOthers: each ran into another snake.`,
  }),
  headOn: ({ names }) => ({
    you: $localize`You met another snake head-on.`,
    one: $localize`${names}:name: met another snake head-on.`,
    several: $localize`${names}:names: met head-on.`,
    withYou: $localize`${names}:youAndOthers: met head-on.`,
  }),
  filled: ({ names, isSeveral, isYou }) => {
    if (isSeveral) return $localize`The board is full, so the score decides.`;
    return isYou
      ? $localize`You filled the whole board.`
      : $localize`${names}:name: filled the whole board.`;
  },
};

function sentenceAbout(players: readonly string[], words: EndingWords): string {
  const [isSeveral, isYou] = [players.length > 1, players.includes(YOU)];
  const forms = words({ names: listWithAnd(players.map(isolate)), isSeveral, isYou });
  if (typeof forms === 'string') return forms;
  if (isSeveral) return isYou ? forms.withYou : forms.several;
  return isYou ? forms.you : forms.one;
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
      const subjects = players.filter((_, player) => fates[player] === fate);
      return words?.[cause] ? sentenceAbout(subjects, words[cause]) : [];
    })
    .join(' ');
}

export function refusalSentence(
  { hasRivals, settingNames }: AutopilotRefusal,
  mechanics: readonly MechanicUi[],
): string {
  const names = mechanics.flatMap(({ rules, name }) =>
    name && settingNames.includes(rules.setting.name) ? $localize`“${name}:name:”` : [],
  );
  if (names.length === 0) {
    return hasRivals
      ? $localize`The autopilot cannot play with other snakes.`
      : $localize`The autopilot cannot play this mix.`;
  }
  const list = listWithOr(names);
  return hasRivals
    ? $localize`The autopilot cannot play with other snakes, or with ${list}:mechanics:.`
    : $localize`The autopilot cannot play with ${list}:mechanics:.`;
}
