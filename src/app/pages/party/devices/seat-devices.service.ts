/** Hears the four sets of keys and every gamepad, and says which of them each press came from. */
import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Device } from '@app/data/party/party';
import { SettingsService } from '@app/data/settings/settings.service';
import type { KeyAction, PadButton, PlayCommand } from '@app/game/control';
import { GENERAL_CONTROLS } from '@app/game/general-controls';
import { KEY_SETS } from '@app/screens/crowd-steering';
import { WAYS } from '@app/screens/steering';
import { buttonsDown, connectedPads, padPolls } from '@app/session/input/gamepad';
import { isMeantElsewhere } from '@app/session/input/keyboard-input';
import { meaningOf, ownNamesOf } from '@app/session/input/pressed-key';
import { CoverService } from '@app/shared/cover/cover.service';
import { itemAt } from '@engine/lists';
import { filter, fromEvent, Subject, type Observable } from 'rxjs';

export interface Press {
  readonly device: Device;
  readonly button: PadButton;
}

type Key = { readonly action?: KeyAction } & (
  { readonly press: Press } | { readonly command: PlayCommand | (() => void) }
);

const KEYS: readonly Key[] = [
  ...KEY_SETS.flatMap((actions, index) =>
    actions.map((action, way): Key => {
      const button = itemAt(WAYS, way).direction;
      return { action, press: { device: { kind: 'keys', index }, button } };
    }),
  ),
  ...GENERAL_CONTROLS,
];

@Injectable()
export class SeatDevicesService {
  private readonly settings = inject(SettingsService);
  private readonly isCovered = inject(CoverService).isCovered;
  private readonly presses = new Subject<Press>();
  private readonly releases = new Subject<Press>();
  private readonly commands = new Subject<PlayCommand>();
  private readonly connected = signal(
    connectedPads().map(({ index }) => index),
    { equal: (a, b) => a.join() === b.join() },
  );
  /** The buttons that are down, by the index of their pad. */
  private held = new Map<number, readonly PadButton[]>();

  readonly presses$: Observable<Press> = this.presses.pipe(filter(() => !this.isCovered()));
  readonly releases$: Observable<Press> = this.releases.asObservable();
  /** The general keys, which belong to no seat. */
  readonly commands$: Observable<PlayCommand> = this.commands.asObservable();
  /** The indexes of the gamepads that are connected. */
  readonly pads = this.connected.asReadonly();

  constructor() {
    const page = inject(DOCUMENT);
    fromEvent<KeyboardEvent>(page, 'keydown')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.keyDown(event));
    fromEvent<KeyboardEvent>(page, 'keyup')
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.keyUp(event));
    padPolls()
      .pipe(takeUntilDestroyed())
      .subscribe((pads) => this.read(pads));
  }

  private keyFor(event: KeyboardEvent): Key | undefined {
    const under = (names: readonly string[]): Key | undefined =>
      KEYS.find(
        ({ action }) => action && this.settings.keysOf(action).some((one) => names.includes(one)),
      );
    return under(ownNamesOf(event)) ?? under([meaningOf(event)]);
  }

  private keyDown(event: KeyboardEvent): void {
    const key = this.keyFor(event);
    if (!key || this.isCovered() || isMeantElsewhere(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if ('press' in key) this.presses.next(key.press);
    else if (key.command === 'mute') this.settings.toggleMute();
    else if (typeof key.command === 'string') this.commands.next(key.command);
  }

  private keyUp(event: KeyboardEvent): void {
    const key = this.keyFor(event);
    if (key && 'press' in key) this.releases.next(key.press);
  }

  private read(pads: readonly Gamepad[]): void {
    const before = this.held;
    const wasDown = (index: number) => (button: PadButton) => !!before.get(index)?.includes(button);
    this.held = new Map(
      pads.map((pad) => [pad.index, [...new Set(buttonsDown(pad, wasDown(pad.index)))]]),
    );
    this.connected.set([...this.held.keys()]);
    for (const press of onlyIn(before, this.held)) this.releases.next(press);
    for (const press of onlyIn(this.held, before)) this.presses.next(press);
  }
}

type Buttons = ReadonlyMap<number, readonly PadButton[]>;

function onlyIn(these: Buttons, those: Buttons): Press[] {
  return [...these].flatMap(([index, buttons]) =>
    buttons
      .filter((button) => !those.get(index)?.includes(button))
      .map((button): Press => ({ device: { kind: 'pad', index }, button })),
  );
}
