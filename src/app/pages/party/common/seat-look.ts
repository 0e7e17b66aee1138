/** How a seat is shown: its colour on the board that is on show, and the icon of its device. */
import { inject } from '@angular/core';
import type { Seat } from '@app/data/party/party';
import { shadeOf } from '@app/screens/snake/party/colours';
import { WorldService } from '@app/stage/worlds/world.service';
import mdiController from '@mdi/svg/svg/controller.svg';
import mdiGestureTap from '@mdi/svg/svg/gesture-tap.svg';
import mdiKeyboard from '@mdi/svg/svg/keyboard.svg';
import mdiRobot from '@mdi/svg/svg/robot.svg';

export const DEVICE_ICONS = {
  keys: mdiKeyboard,
  pad: mdiController,
  touch: mdiGestureTap,
  bot: mdiRobot,
};

export function iconOf({ device }: Seat): string {
  return DEVICE_ICONS[device?.kind ?? 'bot'];
}

/** The function that it gives reads a signal. */
export function injectShades(): (seat: Seat) => string {
  const world = inject(WorldService).shown;
  return ({ colour }) => shadeOf(colour, world().palette);
}
