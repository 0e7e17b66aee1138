/** One round of a party. Its address holds the mix and the players, so that its replay has them too. */
import { COLOURS, GAMES, MAX_NAME_LENGTH, type Colour } from '@app/data/party/party';
import { defineMode } from '@app/game/mode';
import { choiceParam, numberParam } from '@app/shared/address/param';
import type { Param, ParamProblem, ValuesOf } from '@app/shared/address/param';
import { icu } from '@app/shared/formatting/icu';
import { isolate } from '@app/shared/language/isolate';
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
import { mixNameInWords, namesInWords, unnamed, type KeptName } from './names';

export const PARTY_MODE_ID = 'party';
export const MAX_LABEL_LENGTH = 60;

function textParam(maxLength: number, fallback = ''): Param<string> {
  return {
    schema: v.pipe(v.string(), v.minLength(1), v.maxLength(maxLength)),
    fallback,
    refusal: (name) =>
      icu(
        $localize`“{name}” must have from 1 to {most, plural, one {# character} other {# characters}}.`,
        { name, most: maxLength },
      ),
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
  name1: textParam(MAX_NAME_LENGTH, unnamed(1)),
  name2: textParam(MAX_NAME_LENGTH, unnamed(2)),
  name3: textParam(MAX_NAME_LENGTH, unnamed(3)),
  name4: textParam(MAX_NAME_LENGTH, unnamed(4)),
  /** Those of the five above that a player typed and that read like the app's own, as in `name1.label`. */
  typed: textParam(MAX_LABEL_LENGTH),
  colour1: choiceParam(COLOURS, COLOURS[0]),
  colour2: choiceParam(COLOURS, COLOURS[1]),
  colour3: choiceParam(COLOURS, COLOURS[2]),
  colour4: choiceParam(COLOURS, COLOURS[3]),
};

type Values = ValuesOf<typeof PARTY_PARAMS>;

const NAME_PARAMS = ['name1', 'name2', 'name3', 'name4'] as const;

function keptName(values: Values, param: (typeof NAME_PARAMS)[number] | 'label'): KeptName {
  return { name: values[param], isTyped: values.typed.split('.').includes(param) };
}

function keptNamesIn(values: Values): KeptName[] {
  return NAME_PARAMS.slice(0, snakeCount(values)).map((param) => keptName(values, param));
}

/** The name of each player of a round, in the page's language. */
export function namesIn(values: Values): string[] {
  return namesInWords(keptNamesIn(values));
}

function coloursIn(values: Values): Colour[] {
  const { colour1, colour2, colour3, colour4 } = values;
  return [colour1, colour2, colour3, colour4].slice(0, snakeCount(values));
}

function repeatsIn(part: 'name' | 'colour', all: readonly string[]): ParamProblem[] {
  return all.flatMap((value, player) => {
    const [name, first] = [`${part}${player + 1}`, `${part}${all.indexOf(value) + 1}`];
    const message = $localize`“${name}:name:” must differ from “${first}:other:”.`;
    return name === first ? [] : { name, message, options: [] };
  });
}

function problemsWith(values: Values): ParamProblem[] {
  const alone = {
    name: 'players',
    message: $localize`A party needs two snakes or more.`,
    options: ['2'],
  };
  return [
    ...(snakeCount(values) < 2 ? [alone] : problemsIn(values)),
    ...repeatsIn(
      'name',
      keptNamesIn(values).map(({ name }) => name),
    ),
    ...repeatsIn('colour', coloursIn(values)),
  ];
}

export function goalOfMix({ goal, crash }: Mix): string {
  if (goal > 0) return $localize`Be the first to eat enough, or the last alive.`;
  return crash === 'pass'
    ? $localize`Eat more than the others.`
    : $localize`Be the last snake alive.`;
}

function partyScreen(values: Values): SnakeScreen {
  const custom = customScreen(values);
  const players = namesIn(values);
  const label = mixNameInWords(keptName(values, 'label'));
  const { title, goal } =
    values.game === 'mix'
      ? { title: label ? isolate(label) : titleOf(values), goal: goalOfMix(values) }
      : PARTY_GAMES[values.game];
  const settings = { ...settingsOf(values), corners: values.corners };
  return {
    ...custom,
    title: $localize`Party round ${values.round}:number:: ${title}:game:`,
    nameIn: undefined,
    goal,
    settings,
    mechanics: [...new Set([...custom.mechanics, cornersUi])],
    createWorker: fullWorker,
    players,
    world: partyWorld(coloursIn(values)),
    scoring: { kind: 'none' },
    explain: (outcome) => endingSentences(outcome, players, custom.mechanics),
    links: [{ label: $localize`Go to the party`, path: '/party', query: {} }],
  };
}

export const partyMode = defineMode({
  params: PARTY_PARAMS,
  keys: CROWD_KEYS,
  check: problemsWith,
  screen: partyScreen,
});
