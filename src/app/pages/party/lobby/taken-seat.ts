/** A seat with a player in it. Each of its buttons shows the key that does the same. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Seat } from '@app/data/party/party';
import { PartyService } from '@app/data/party/party.service';
import { TYPED_NAME_LENGTH, withTypedName } from '@app/data/party/seats';
import { colourName } from '@app/screens/snake/party/colours';
import { Icon } from '@app/shared/icons/icon';
import mdiChevronLeft from '@mdi/svg/svg/chevron-left.svg';
import mdiChevronRight from '@mdi/svg/svg/chevron-right.svg';
import mdiControllerOff from '@mdi/svg/svg/controller-off.svg';
import mdiDice5 from '@mdi/svg/svg/dice-5.svg';
import mdiExitRun from '@mdi/svg/svg/exit-run.svg';
import { injectKeyNames } from '../common/key-cluster';
import { iconOf, injectShades } from '../common/seat-look';
import { SeatSnake } from '../common/seat-snake';
import { injectShownParty } from '../common/shown-party';
import { LEAVE_MS, SeatingService } from './seating.service';

const PAD_NAMES = ['↑', '←', 'B', '→'];
const DEVICE_NAMES = {
  keys: $localize`:keyboard|:Keys`,
  pad: $localize`Gamepad`,
  touch: $localize`Touch`,
  bot: $localize`Bot`,
};

@Component({
  selector: 'app-taken-seat',
  imports: [Icon, SeatSnake],
  templateUrl: './taken-seat.html',
  styleUrl: './taken-seat.scss',
  host: {
    class: 'own-colours',
    '[style.--shade]': 'shadeOf(seat())',
    '[style.--leave-time.ms]': 'leaveMs',
    '[class.leaving]': 'seating.leaving().includes(at())',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TakenSeat {
  readonly at = input.required<number>();
  readonly seat = input.required<Seat>();

  private readonly party = inject(PartyService);
  private readonly shown = injectShownParty();
  private readonly keyNamesOf = injectKeyNames();

  protected readonly seating = inject(SeatingService);
  protected readonly shadeOf = injectShades();
  protected readonly colourName = colourName;
  protected readonly leaveMs = LEAVE_MS;
  protected readonly maxLength = TYPED_NAME_LENGTH;
  protected readonly icons = { mdiChevronLeft, mdiChevronRight, mdiDice5, mdiExitRun };

  protected readonly device = computed(() =>
    this.seating.withoutPad().includes(this.at())
      ? { icon: mdiControllerOff, name: $localize`Gamepad, not connected` }
      : { icon: iconOf(this.seat()), name: DEVICE_NAMES[this.seat().device?.kind ?? 'bot'] },
  );
  protected readonly keys = computed(() => {
    const { device } = this.seat();
    if (device?.kind !== 'keys' && device?.kind !== 'pad') return null;
    const [up, left, leave, right] =
      device.kind === 'keys' ? this.keyNamesOf(device.index) : PAD_NAMES;
    return { up, left, leave, right, mustHold: device.kind === 'keys' };
  });

  protected rename(field: HTMLInputElement): void {
    this.party.changeSeats((seats) => withTypedName(seats, this.at(), field.value));
    // The seat may have kept its name, and then no binding would put it back.
    field.value = this.shown().seats[this.at()]?.name ?? '';
  }
}
