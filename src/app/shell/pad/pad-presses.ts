/** What the buttons of all gamepads do, as events. */
import type { PadButton } from '@app/game/control';
import { buttonsDown, padPolls } from '@app/session/input/gamepad';
import type { PadEvent } from '@app/session/input/pad-event';
import { map, mergeMap, type Observable } from 'rxjs';

const REPEAT_MS = { first: 400, later: 130 };

export class PadPresses {
  /** When each button that is down repeats next. */
  private readonly held = new Map<PadButton, number>();

  events(): Observable<PadEvent> {
    return padPolls().pipe(
      map((pads) => pads.flatMap((pad) => buttonsDown(pad, (button) => this.held.has(button)))),
      mergeMap((down) => this.changes(down, performance.now())),
    );
  }

  changes(down: readonly PadButton[], now: number): PadEvent[] {
    const events: PadEvent[] = [];
    for (const button of this.held.keys()) {
      if (down.includes(button)) continue;
      this.held.delete(button);
      events.push({ button, type: 'release' });
    }
    for (const button of down) {
      const due = this.held.get(button);
      if (due !== undefined && now < due) continue;
      const isNew = due === undefined;
      this.held.set(button, now + (isNew ? REPEAT_MS.first : REPEAT_MS.later));
      events.push({ button, type: isNew ? 'press' : 'repeat' });
    }
    return events;
  }
}
