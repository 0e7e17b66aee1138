/** Sends each device's presses to its own seat's snake, and holds the round while a gamepad is gone. */
import { computed, effect, inject, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Device } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { seatOf, seatsWithoutPad, withDevice } from '@app/data/party/seats';
import { WAY_ON_TURNED_BOARD } from '@app/game/turning';
import { snakeTurn } from '@app/screens/snake/snake-screen';
import { GameSession } from '@app/session/game-session';
import { DIRECTIONS, type Direction } from '@engine/geometry';
import { merge } from 'rxjs';
import { lineUpOf } from '../common/rounds';
import { injectCornerTouches } from '../devices/corner-touches';
import { SeatDevicesService, type Press } from '../devices/seat-devices.service';
import { RoundClockService } from './round-clock.service';

/** Made in the injection context of the round's component. */
export class SeatSteering {
  private readonly party = inject(PartyService);
  private readonly devices = inject(SeatDevicesService);
  private readonly session = inject(GameSession);
  private readonly clock = inject(RoundClockService);
  /** By seat, the latest turn of the countdown's last beat. */
  private readonly early = new Map<number, Direction>();

  readonly withoutPad: Signal<readonly number[]> = computed(
    () => seatsWithoutPad(this.party.seats(), this.devices.pads()),
    { equal: (a, b) => a.join() === b.join() },
  );

  constructor() {
    merge(this.devices.presses$, injectCornerTouches())
      .pipe(takeUntilDestroyed())
      .subscribe((press) => this.hear(press));
    this.devices.commands$.pipe(takeUntilDestroyed()).subscribe((command) => {
      if (command === 'pause' || (command === 'start' && this.clock.isHeld())) this.togglePause();
    });
    this.clock.setOff$.pipe(takeUntilDestroyed()).subscribe(() => {
      for (const [at, way] of this.early) this.turn(at, way);
      this.early.clear();
    });
    effect(() => {
      if (this.withoutPad().length > 0) untracked(() => this.clock.hold());
    });
    effect(() => {
      if (this.clock.isHeld()) this.early.clear();
    });
  }

  handOver(at: number, device: Device): void {
    this.party.stored.update((party) => ({ ...party, seats: withDevice(party.seats, at, device) }));
  }

  private hear({ device, button }: Press): void {
    const at = seatOf(this.party.seats(), device);
    const [waiting] = this.withoutPad();
    const way = DIRECTIONS.find((direction) => direction === button);
    if (at < 0) {
      const takesOver = waiting !== undefined && this.clock.isHeld() && device.kind !== 'touch';
      if (takesOver) this.handOver(waiting, device);
    } else if (button === 'start') {
      this.togglePause();
    } else if (way && this.clock.count() === 1) {
      this.early.set(at, way);
    } else if (way && this.session.phase() === 'running') {
      this.turn(at, way);
    }
  }

  private turn(at: number, way: Direction): void {
    const player = lineUpOf(this.party.seats()).indexOf(at);
    this.session.input(snakeTurn(player, this.session.isTurned() ? WAY_ON_TURNED_BOARD[way] : way));
  }

  private togglePause(): void {
    if (this.clock.isHeld()) this.clock.countIn();
    else this.clock.hold();
  }
}
