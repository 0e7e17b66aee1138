/** The keys of the replay viewer. */
import type { SettingsService } from '@app/data/settings/settings.service';
import { MUTE } from '@app/game/general-controls';
import { meaningOf } from '@app/session/input/pressed-key';
import { icu } from '@app/shared/formatting/icu';
import type { PlaybackController } from './playback-controller';

const SKIP_SECONDS = 5;

const ACTIONS: Readonly<Record<string, (playback: PlaybackController) => void>> = {
  Space: (playback) => playback.toggle(),
  KeyP: (playback) => playback.toggle(),
  ArrowLeft: (playback) => playback.step(-1),
  ArrowRight: (playback) => playback.step(1),
  PageUp: (playback) => playback.skip(-SKIP_SECONDS),
  PageDown: (playback) => playback.skip(SKIP_SECONDS),
  ArrowUp: (playback) => playback.shiftPace(1),
  ArrowDown: (playback) => playback.shiftPace(-1),
  Home: (playback) => playback.step(-Infinity),
  End: (playback) => playback.step(Infinity),
  KeyL: (playback) => playback.playLastSeconds(),
};

export const KEY_HINTS = [
  { label: $localize`Play or pause`, codes: ['Space'] },
  { label: $localize`One step`, codes: ['ArrowLeft', 'ArrowRight'] },
  {
    label: icu($localize`{count, plural, one {# second} other {# seconds}}`, {
      count: SKIP_SECONDS,
    }),
    codes: ['PageUp', 'PageDown'],
  },
  { label: $localize`Speed`, codes: ['ArrowUp', 'ArrowDown'] },
  { label: $localize`Start, end`, codes: ['Home', 'End'] },
  { label: $localize`Last seconds`, codes: ['KeyL'] },
];

const isLetter = (code: string): boolean => code.startsWith('Key');

/** A button that was tabbed to keeps Space, and the scrubber the keys that move a slider. */
function isMeantElsewhere({ target, code, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey) return true;
  if (!(target instanceof Element)) return false;
  return code === 'Space' ? target.matches('button') : target.matches('input') && !isLetter(code);
}

export function obeyKey(
  playback: PlaybackController,
  settings: SettingsService,
  event: KeyboardEvent,
): void {
  const { code, repeat } = event;
  const mutes = settings.keysOf(MUTE).includes(code);
  const action = ACTIONS[mutes ? code : meaningOf(event)];
  if (isMeantElsewhere(event) || !(action ?? mutes)) return;
  event.preventDefault();
  if (repeat && (!action || code === 'Space')) return;
  if (action) action(playback);
  else settings.toggleMute();
}
