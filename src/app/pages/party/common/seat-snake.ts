/** A seat's snake, in the colour and the markings that it has on the board. */
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { PartyService } from '@app/data/party/party.service';
import { coatsOf } from '@app/screens/snake-art/wardrobe/outfit';
import { OutfitService } from '@app/screens/snake-art/wardrobe/outfit.service';
import { Scene, type Painter } from '@app/stage/canvas/scene';
import { of } from 'rxjs';
import { paintSkinSample, SAMPLE_SIZE } from '../../settings/snake/paint-samples';
import { lineUpOf } from './rounds';
import { injectShades } from './seat-look';

@Component({
  selector: 'app-seat-snake',
  imports: [Scene],
  template: '<app-scene [size]="size" [values]="once" [painter]="painter()" />',
  styles: ':host { position: relative; display: block; }',
  host: { '[style.aspect-ratio]': 'size.width / size.height' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatSnake {
  readonly at = input.required<number>();

  private readonly seats = inject(PartyService).seats;
  private readonly outfit = inject(OutfitService);
  private readonly shadeOf = injectShades();

  protected readonly size = SAMPLE_SIZE;
  protected readonly once = of(null);
  protected readonly painter = computed((): Painter<null> => {
    const seats = this.seats();
    const seat = seats[this.at()];
    const shade = seat && this.shadeOf(seat);
    const theme = shade && { ...this.outfit.theme(), palette: () => shade };
    const coats = theme ? coatsOf(this.outfit.skin(), theme, seats.length) : [];
    const coat = coats[lineUpOf(seats).indexOf(this.at())];
    return ({ context }) => coat && paintSkinSample(context, coat);
  });
}
