/** Lets a test raise any game's events in a session of the counting game. */
import type { Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import type { ArcadeEvent } from '@app/game/arcade-event';
import { Subject } from 'rxjs';
import { SessionRig } from './session-rig';

export function rigWithEvents(subscriber: Type<unknown>) {
  const rig = new SessionRig();
  const events$ = new Subject<ArcadeEvent>();
  Object.assign(rig.engine, { events$ });
  TestBed.runInInjectionContext(() => new subscriber());
  return {
    rig,
    raise: (name: 'foodEaten' | 'wallCollision', player = 0) =>
      events$.next({ name, player, at: { x: 0, y: 0 }, points: 1 }),
  };
}
