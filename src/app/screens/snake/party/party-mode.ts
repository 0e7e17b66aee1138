/** One round of a party. Its address holds the mix and the players, so that its replay has them too. */
import { COLOURS, GAMES, MAX_NAME_LENGTH, type Colour } from '@app/data/party/party';
import { defineMode } from '@app/game/mode';
import { choiceParam, numberParam } from '@app/shared/address/param';
import type { Param, ParamProblem, ValuesOf } from '@app/shared/address/param';
import { PLAYERS, snakeCount } from '@games/snake/core/settings';
import { CORNERS, USUAL_CORNERS } from '@games/snake/mechanics/shared/corner-setting';
import { settingsOf } from '@games/snake/settings';
import * as v from 'valibot';
import { CROWD_KEYS } from '../../crowd-steering';
import { customScreen, titleOf } from '../custom';
import { cornersUi } from '../mechanics/corners';
import type { SnakeScreen } from '../mechanics/in-play';
import { MIX_PARAMS, problemsIn, type Mix } from '../mix';
import { fullWorker } from '../snake-screen';
import { endingSentences } from '../snake-words';
import { partyWorld } from './colours';
import { PARTY_GAMES } from './games';

export const PARTY_MODE_ID = 'party';
export const MAX_LABEL_LENGTH = 60;

function textParam(maxLength: number, fallback = ''): Param<string> {
  return {
    schema: v.pipe(v.string(), v.minLength(1), v.maxLength(maxLength)),
    fallback,
    refusal: (name) => `“${name}” must have from 1 to ${maxLength} characters.`,
  };
}

export const PARTY_PARAMS = {
  ...MIX_PARAMS,
  players: numberParam(PLAYERS.limits, 2),
  corners: choiceParam(CORNERS.options.slice(1), USUAL_CORNERS),
  round: numberParam([1, 9999], 1),
  game: choiceParam([...GAMES, 'mix'], 'mix'),
  /** The name of the mix. */
  label: textParam(MAX_LABEL_LENGTH),
  name1: textParam(MAX_NAME_LENGTH, 'Player 1'),
  name2: textParam(MAX_NAME_LENGTH, 'Player 2'),
  name3: textParam(MAX_NAME_LENGTH, 'Player 3'),
  name4: textParam(MAX_NAME_LENGTH, 'Player 4'),
  colour1: choiceParam(COLOURS, COLOURS[0]),
  colour2: choiceParam(COLOURS, COLOURS[1]),
  colour3: choiceParam(COLOURS, COLOURS[2]),
  colour4: choiceParam(COLOURS, COLOURS[3]),
};

type Values = ValuesOf<typeof PARTY_PARAMS>;

/** The name of each player of a round. */
export function namesIn(values: Values): string[] {
  return [values.name1, values.name2, values.name3, values.name4].slice(0, snakeCount(values));
}

function coloursIn(values: Values): Colour[] {
  const { colour1, colour2, colour3, colour4 } = values;
  return [colour1, colour2, colour3, colour4].slice(0, snakeCount(values));
}

function repeatsIn(part: 'name' | 'colour', all: readonly string[]): ParamProblem[] {
  return all.flatMap((value, player) => {
    const [name, first] = [`${part}${player + 1}`, `${part}${all.indexOf(value) + 1}`];
    const message = `“${name}” must differ from “${first}”.`;
    return name === first ? [] : { name, message, options: [] };
  });
}

function problemsWith(values: Values): ParamProblem[] {
  const alone = { name: 'players', message: 'A party needs two snakes or more.', options: ['2'] };
  return [
    ...(snakeCount(values) < 2 ? [alone] : problemsIn(values)),
    ...repeatsIn('name', namesIn(values)),
    ...repeatsIn('colour', coloursIn(values)),
  ];
}

export function goalOfMix({ goal, crash }: Mix): string {
  if (goal > 0) return 'Be the first to eat enough, or the last alive.';
  return crash === 'pass' ? 'Eat more than the others.' : 'Be the last snake alive.';
}

function partyScreen(values: Values): SnakeScreen {
  const custom = customScreen(values);
  const players = namesIn(values);
  const { title, goal } =
    values.game === 'mix'
      ? { title: values.label || titleOf(values), goal: goalOfMix(values) }
      : PARTY_GAMES[values.game];
  const settings = { ...settingsOf(values), corners: values.corners };
  return {
    ...custom,
    title: `Party round ${values.round}: ${title}`,
    nameIn: undefined,
    goal,
    settings,
    mechanics: [...new Set([...custom.mechanics, cornersUi])],
    createWorker: fullWorker,
    players,
    world: partyWorld(coloursIn(values)),
    scoring: { kind: 'none' },
    explain: (outcome) => endingSentences(outcome, players, custom.mechanics),
    links: [{ label: 'Go to the party', path: '/party', query: {} }],
  };
}

export const partyMode = defineMode({
  params: PARTY_PARAMS,
  keys: CROWD_KEYS,
  check: problemsWith,
  screen: partyScreen,
});
