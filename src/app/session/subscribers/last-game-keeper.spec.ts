import { TestBed } from '@angular/core/testing';
import { LastGameService } from '@app/data/last-game/last-game.service';
import { StorageService } from '@app/shared/storage/storage.service';
import type { Contest } from '../session-request';
import { SessionRig } from '../testing/session-rig';
import { LastGameKeeper } from './last-game-keeper';

describe('LastGameKeeper', () => {
  const lastGame = () => TestBed.inject(LastGameService).read();
  let rig: SessionRig;

  beforeEach(() => (rig = new SessionRig([LastGameKeeper])));

  it('notes a game once a person starts it', () => {
    rig.session.open(rig.request());
    expect(lastGame()).toBeNull();
    rig.play(1, { kind: 'autopilot' });
    rig.play(1, { kind: 'test' });
    expect(lastGame()).toBeNull();
    rig.play(1);
    expect(lastGame()).toEqual({ mode: 'counting', query: {} });
  });

  it('notes the daily challenge as such, and not as the day’s mix', () => {
    rig.play(1, { kind: 'daily', contest: {} as Contest });
    expect(lastGame()).toBe('daily');
  });

  it('raises no warning over a game when storage is full', () => {
    rig.storage.fill();
    rig.play(1);
    expect(TestBed.inject(StorageService).hasUnsaved()).toBeFalse();
  });
});
