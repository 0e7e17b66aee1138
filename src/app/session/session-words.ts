/** What the page says about a session, before and after a run. */
import type { ResultWords } from '@app/game/screen';
import { headline } from '@app/game/verdict';
import type { Outcome } from '@engine/game';
import { contestOf, scoringOf, type SessionRequest } from './session-request';

const AUTOPILOT_GOAL = $localize`The autopilot is playing. Its score is not saved.`;
const AUTOPILOT_WORDS: ResultWords = {
  won: $localize`The autopilot wins!`,
  again: $localize`Watch again`,
};

export function titleOf(request: SessionRequest): string {
  return (contestOf(request) ?? request.screen).title;
}

export function goalOf(request: SessionRequest): string {
  return request.kind === 'autopilot'
    ? AUTOPILOT_GOAL
    : (contestOf(request) ?? request.screen).goal;
}

export function resultWordsOf({ kind, screen }: SessionRequest): ResultWords {
  return kind === 'autopilot' ? AUTOPILOT_WORDS : (screen.words ?? {});
}

export function bestLabelOf(request: SessionRequest): string {
  const usual =
    scoringOf(request).kind === 'topTen' ? $localize`High score` : $localize`Personal best`;
  return contestOf(request)?.bestLabel ?? usual;
}

export function headlineOf(request: SessionRequest, outcome: Outcome): string {
  return headline({ players: request.screen.players, words: resultWordsOf(request) }, outcome);
}

/** Why the game ended, as a sentence. */
export function causeOf(request: SessionRequest, outcome: Outcome): string {
  const { screen } = request;
  const isAutopilot =
    request.kind === 'watch' ? request.replay.autopilot : request.kind === 'autopilot';
  return (isAutopilot && screen.autopilot ? screen.autopilot : screen).explain(outcome);
}
