/** What a gamepad's button does on an ordinary page. */
import type { PadButton } from '@app/game/control';

export interface PadEvent {
  readonly button: PadButton;
  readonly type: 'press' | 'repeat' | 'release';
}

/**
 * The type of a `CustomEvent` that offers a `PadEvent` to the element with the focus. An element that
 * uses the pad itself cancels it. `data-pad-control` lets the D-pad reach such an element.
 */
export const PAD_OFFER = 'padoffer';
