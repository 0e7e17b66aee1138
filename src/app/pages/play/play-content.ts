/** Reads the play page's address into a request for a session, or into what is wrong with it. */
import { chosenGame, type Mode, type SpeedPicker } from '@app/game/mode';
import type { Screen } from '@app/game/screen';
import type { PlayRequest } from '@app/session/session-request';
import {
  flagParam,
  numberParam,
  readParams,
  type ParamProblem,
  type Query,
} from '@app/shared/address/param';
import { isolate } from '@app/shared/language/isolate';
import { MAX_SEED } from '@engine/random';

/** The parameters that every game has. Without a seed, each run gets a new one. */
const COMMON_PARAMS = { seed: numberParam([0, MAX_SEED], null), autopilot: flagParam() };

export type PlayContent =
  | { readonly kind: 'game'; readonly request: PlayRequest; readonly speeds: SpeedPicker | null }
  | PlayProblem;

export type PlayProblem =
  | { readonly kind: 'badParams'; readonly problems: readonly ParamProblem[] }
  | { readonly kind: 'unknownMode'; readonly mode: string }
  | { readonly kind: 'notLoaded' };

function autopilotProblems({ title, autopilot }: Screen): ParamProblem[] {
  const message = autopilot
    ? autopilot.refusal
    : $localize`${isolate(title)}:game: has no autopilot.`;
  return message ? [{ name: 'autopilot', message, options: [] }] : [];
}

export function contentFor(id: string, mode: Mode, query: Query): PlayContent {
  const { values, problems } = readParams(COMMON_PARAMS, query);
  const opened = mode.open(query);
  if (!opened.screen || problems.length > 0) {
    return { kind: 'badParams', problems: [...(opened.problems ?? []), ...problems] };
  }
  const game = { ...chosenGame(mode, { mode: id, query }, opened.screen), seed: values.seed };
  if (!values.autopilot) {
    return { kind: 'game', request: { ...game, kind: 'play' }, speeds: opened.speeds };
  }
  const refusals = autopilotProblems(opened.screen);
  return refusals.length > 0
    ? { kind: 'badParams', problems: refusals }
    : { kind: 'game', request: { ...game, kind: 'autopilot' }, speeds: null };
}
