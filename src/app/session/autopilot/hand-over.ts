/** Turns a request to play a game into one to watch the autopilot play it. */
import type { Controls } from '@app/game/control';
import type { AutopilotOffer, Screen } from '@app/game/screen';
import type { ParamProblem } from '@app/shared/address/param';
import type { PlayRequest } from '../game-session';

/** Keeps a game's own keys for pausing and quitting, and drops those that play. */
function spectatorControls(controls: Controls): Controls {
  const list = controls.list.filter((control) => 'command' in control);
  const hints = controls.hints.filter(({ sets }) =>
    sets.flat().every((action) => list.some((control) => control.action === action)),
  );
  return { list, hints, touchHint: '' };
}

function watchedScreen(screen: Screen, offer: AutopilotOffer): Screen {
  return {
    ...screen,
    goal: 'The autopilot is playing. Its score is not saved.',
    createWorker: () => offer.createWorker(),
    explain: (outcome) => offer.explain(outcome),
    controls: spectatorControls(screen.controls),
    scoring: { kind: 'none' },
    autoStartMs: 0,
    autopilot: undefined,
    words: { won: 'The autopilot wins!', again: 'Watch again' },
  };
}

export function handOver({
  screen,
  ...rest
}: PlayRequest):
  { readonly request: PlayRequest } | { readonly problems: readonly ParamProblem[] } {
  const offer = screen.autopilot;
  if (offer && !offer.refusal) {
    return { request: { ...rest, screen: watchedScreen(screen, offer), autopilot: true } };
  }
  const message = offer?.refusal ?? `${screen.title} has no autopilot.`;
  return { problems: [{ name: 'autopilot', message, options: [] }] };
}
