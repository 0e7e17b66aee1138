/** What Escape's status bar says. */
import type { Figure } from '@app/stage/arena/status-bar';
import type { Frame } from '@engine/runtime/protocol';
import type { EscapeTypes } from '@games/escape/types';

type Moment = Pick<Frame<EscapeTypes>, 'view' | 'events' | 'phase'>;

const REFUSALS = {
  edge: $localize`The edge is in the way`,
  robot: $localize`A robot is in the way`,
};

export interface EscapeStatus {
  readonly figures: readonly Figure[];
  readonly message: string;
}

function messageFor({ view, events, phase }: Moment): string {
  if (phase === 'over') return '';
  if (view.isLevelWon) return $localize`No robots left`;
  const refusal = events.find((event) => event.name === 'stepRefused');
  if (refusal) return REFUSALS[refusal.obstacle];
  return view.safeJumps === 0 ? $localize`A jump may now land beside a robot` : '';
}

export function escapeStatus(moment: Moment): EscapeStatus {
  const { robots, safeJumps, level } = moment.view;
  return {
    figures: [
      { label: $localize`Robots`, value: robots },
      { label: $localize`Safe jumps`, value: safeJumps },
      { label: $localize`Level`, value: level },
    ],
    message: messageFor(moment),
  };
}
