/** Does what a device asks of its seat: left and right change the colour, up the name, and down leaves. */
import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { LiveAnnouncer } from '@angular/cdk/a11y';
import type { Device, Seats } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import {
  seatFor,
  seatOf,
  seatsWithoutPad,
  withDevice,
  withMoved,
  withNextColour,
  withNextName,
  withSeated,
} from '@app/data/party/seats';
import { isolate } from '@app/shared/language/isolate';
import { SoundService } from '@app/stage/sound/sound.service';
import { filter, finalize, fromEvent, merge, takeUntil, timer } from 'rxjs';
import { colourSentence } from '../common/party-words';
import { injectShownParty } from '../common/shown-party';
import { SeatDevicesService, type Press } from '../devices/seat-devices.service';

/** Down must be held this long, so that trying out the keys does not leave the seat. */
export const LEAVE_MS = 800;

@Injectable()
export class SeatingService {
  private readonly party = inject(PartyService);
  private readonly shown = injectShownParty();
  private readonly devices = inject(SeatDevicesService);
  private readonly sound = inject(SoundService);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly holding = signal<readonly number[]>([]);
  private readonly untilDestroyed = takeUntilDestroyed<number>();

  /** The seats whose players are holding down. */
  readonly leaving = this.holding.asReadonly();
  readonly withoutPad = computed(() => seatsWithoutPad(this.party.seats(), this.devices.pads()));

  hear(press: Press): void {
    const { device, button } = press;
    const at = seatOf(this.party.seats(), device);
    if (at < 0) {
      if (button !== 'b') this.join(device);
    } else if (button === 'left' || button === 'right') {
      this.nextColour(at, button === 'left' ? -1 : 1);
    } else if (button === 'up') {
      this.nextName(at);
    } else if (button === 'down') {
      this.leaveIfHeld(at, device);
    } else if (button === 'b') {
      this.leave(at);
    } else if (button === 'leftBumper' || button === 'rightBumper') {
      this.party.changeSeats((seats) => withMoved(seats, at));
    }
  }

  /** With no device it seats a bot. */
  sit(at: number, device: Device | null): void {
    this.change(at, (seats) => withSeated(seats, at, device));
  }

  nextColour(at: number, step: 1 | -1): void {
    this.change(at, (seats) => withNextColour(seats, at, step));
  }

  nextName(at: number): void {
    this.change(at, (seats) => withNextName(seats, at));
  }

  leave(at: number): void {
    this.change(at, (seats) => seats.with(at, null));
  }

  /** A gamepad may come back under another number, so a new one first takes a seat that has lost its own. */
  private join(device: Device): void {
    const [waiting] = this.withoutPad();
    const free = seatFor(this.party.seats(), device);
    if (waiting !== undefined && (device.kind === 'pad' || free === undefined))
      this.change(waiting, (seats) => withDevice(seats, waiting, device));
    else if (free !== undefined) this.sit(free, device);
  }

  private leaveIfHeld(at: number, device: Device): void {
    const seatNow = (one: Device): number => seatOf(this.party.seats(), one);
    const letGo$ = this.devices.releases$.pipe(
      filter((one) => one.button === 'down' && seatNow(one.device) === seatNow(device)),
    );
    this.holding.update((all) => [...all, at]);
    timer(LEAVE_MS)
      .pipe(
        takeUntil(merge(letGo$, fromEvent(window, 'blur'))),
        this.untilDestroyed,
        filter(() => seatNow(device) === at),
        finalize(() => this.holding.update((all) => all.filter((one) => one !== at))),
      )
      .subscribe(() => this.leave(at));
  }

  /** Each seat has a pitch of its own. */
  private change(at: number, change: (seats: Seats) => Seats): void {
    const before = this.shown().seats[at];
    this.party.changeSeats(change);
    const seat = this.shown().seats[at];
    this.sound.play(before ? 'tap' : 'bonus', 3 * at);
    if (seat) void this.announcer.announce(colourSentence(seat));
    else if (before)
      void this.announcer.announce($localize`${isolate(before.name)}:name: has left.`);
  }
}
