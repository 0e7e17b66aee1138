/** Every mechanic as a tile to switch on and off. One that is on offers its other values under it. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { TILE_GROUPS, type TileGroup } from '@app/screens/snake/mechanics/mechanic-ui';
import { ArrowKeys } from '@app/shared/focus/arrow-keys';
import { Icon } from '@app/shared/icons/icon';
import mdiCancel from '@mdi/svg/svg/cancel.svg';
import mdiCheckBold from '@mdi/svg/svg/check-bold.svg';
import { ChoiceRow } from './choice-row';
import { MixDraftService } from './mix-draft.service';
import { RefusalNote } from './refusal-note';
import { wallTileOf } from './wall-tile';

const TITLES: Readonly<Record<TileGroup, string>> = {
  food: $localize`Food`,
  board: $localize`Board`,
  body: $localize`Body`,
  time: $localize`Time`,
};

@Component({
  selector: 'app-tile-wall',
  imports: [ArrowKeys, ChoiceRow, Icon, RefusalNote],
  templateUrl: './tile-wall.html',
  styleUrl: '../common/controls/tile-wall.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TileWall {
  protected readonly draft = inject(MixDraftService);
  protected readonly icons = { mdiCancel, mdiCheckBold };
  protected readonly groups = computed(() =>
    TILE_GROUPS.map((id) => ({
      id,
      title: TITLES[id],
      tiles: MIXABLE_UIS.filter(({ group }) => group === id).map((ui) =>
        wallTileOf(this.draft.mix(), ui),
      ),
    })),
  );
}
