/** The keys of the replay viewer. */
import type { SettingsService } from '@app/data/settings/settings.service';
import { MUTE } from '@app/game/general-controls';
import type { PlaybackController } from './playback-controller';

const SKIP_SECONDS = 5;
/** These take every key for themselves. */
const BUSY = '.cdk-overlay-container, .mat-drawer-over, input:not([type="range"])';

const ACTIONS: Readonly<Record<string, (transport: PlaybackController) => void>> = {
  Space: (transport) => transport.toggle(),
  KeyP: (transport) => transport.toggle(),
  ArrowLeft: (transport) => transport.step(-1),
  ArrowRight: (transport) => transport.step(1),
  PageUp: (transport) => transport.skip(-SKIP_SECONDS),
  PageDown: (transport) => transport.skip(SKIP_SECONDS),
  ArrowUp: (transport) => transport.shiftPace(1),
  ArrowDown: (transport) => transport.shiftPace(-1),
  Home: (transport) => transport.step(-Infinity),
  End: (transport) => transport.step(Infinity),
  KeyL: (transport) => transport.playLastSeconds(),
};

export const KEY_HINTS = [
  { label: 'Play or pause', keys: ['Space'] },
  { label: 'One step', keys: ['←', '→'] },
  { label: `${SKIP_SECONDS} seconds`, keys: ['PgUp', 'PgDn'] },
  { label: 'Speed', keys: ['↑', '↓'] },
  { label: 'Start, end', keys: ['Home', 'End'] },
  { label: 'Last seconds', keys: ['L'] },
];

const isLetter = (code: string): boolean => code.startsWith('Key');

/** A focused button keeps Space, and the focused scrubber the keys that move a slider. */
function isMeantElsewhere({ target, code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest(BUSY)) return true;
  return code === 'Space' ? target.matches('button') : target.matches('input') && !isLetter(code);
}

export function obeyKey(
  transport: PlaybackController,
  settings: SettingsService,
  event: KeyboardEvent,
): void {
  const { code, repeat } = event;
  const action = ACTIONS[code];
  if (isMeantElsewhere(event) || !(action ?? settings.keysOf(MUTE).includes(code))) return;
  event.preventDefault();
  if (repeat && (!action || code === 'Space')) return;
  if (action) action(transport);
  else settings.toggleMute();
}
