/** The controls that every game has, unless it takes their keys for itself. */
import type { CommandControl, Controls, Hint, KeyAction, KeyGroup, PlayCommand } from './control';

const PAUSE: KeyAction = {
  id: 'pause',
  label: $localize`Pause and resume`,
  keys: ['Escape', 'KeyP'],
};
export const MUTE: KeyAction = { id: 'mute', label: $localize`Mute`, keys: ['KeyM'] };
export const RESTART: KeyAction = { id: 'restart', label: $localize`Restart`, keys: ['KeyR'] };
/** Not offered for rebinding: it stands in for the Start button, and yields to any game's key. */
const START: KeyAction = { id: 'start', label: $localize`Start`, keys: ['Space', 'Enter'] };

export const GENERAL_KEYS: KeyGroup = {
  title: $localize`Every game`,
  actions: [PAUSE, MUTE, RESTART],
};

/** On a gamepad: start, resume or play again. */
export const PROCEED: CommandControl = { command: 'proceed', pad: ['a', 'start'] };

export const GENERAL_CONTROLS: readonly CommandControl[] = [
  { command: 'pause', action: PAUSE },
  { command: 'mute', action: MUTE },
  { command: 'restart', action: RESTART },
  { command: 'start', action: START },
  PROCEED,
];

/** A game's hints, then the general ones, apart from a command that the game has its own key for. */
export function hintsOf({ hints, list }: Controls): readonly Hint[] {
  const general = (command: PlayCommand, label: string, action: KeyAction): Hint[] =>
    list.some((control) => 'command' in control && control.command === command)
      ? []
      : [{ label, sets: [[action]] }];
  return [
    ...hints,
    ...general('pause', $localize`Pause`, PAUSE),
    ...general('mute', $localize`Mute`, MUTE),
  ];
}
