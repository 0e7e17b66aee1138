/** The keys and gamepad buttons that the adventure adds to a level's own. */
import type { Controls, KeyAction } from '@app/game/control';
import { RESTART } from '@app/game/general-controls';

export const SOLUTION_KEY = 'KeyH';

/** It is not offered for rebinding, and yields to any key of the game. */
const SOLUTION: KeyAction = {
  id: 'adventure.solution',
  label: $localize`Solution`,
  keys: [SOLUTION_KEY],
};

export function withLevelCommands<Input>(
  controls: Controls<Input>,
  toggleGhost: () => void,
): Controls<Input> {
  return {
    ...controls,
    list: [
      ...controls.list,
      { action: RESTART, pad: ['x'], command: 'retry' },
      { action: SOLUTION, pad: ['rightBumper'], command: toggleGhost },
    ],
    hints: [...controls.hints, { label: $localize`Try again`, sets: [[RESTART]] }],
  };
}
