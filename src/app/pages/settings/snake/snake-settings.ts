/** The snake's skin and its food, as pictures to choose from, with a preview. */
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { SettingsService } from '@app/data/settings/settings.service';
import type { Coat } from '@app/screens/snake-art/wardrobe/coat';
import { FOODS } from '@app/screens/snake-art/wardrobe/foods';
import { coatsOf, spriteOf } from '@app/screens/snake-art/wardrobe/outfit';
import { OutfitService } from '@app/screens/snake-art/wardrobe/outfit.service';
import { SKINS } from '@app/screens/snake-art/wardrobe/skins';
import { spriteUrl } from '@app/screens/snake-art/wardrobe/sprite';
import { Icon } from '@app/shared/icons/icon';
import { Scene, type Painter } from '@app/stage/canvas/scene';
import { itemAt } from '@engine/lists';
import mdiLock from '@mdi/svg/svg/lock.svg';
import { of } from 'rxjs';
import { AchievementsService } from '../../common/achievements/achievements.service';
import { paintSkinSample, SAMPLE_SIZE } from './paint-samples';
import { SnakePreview } from './snake-preview';

function chosenAmong<Item extends { readonly id: string }>(
  items: readonly Item[],
  id: string,
): Item {
  return items.find((item) => item.id === id) ?? itemAt(items, 0);
}

@Component({
  selector: 'app-snake-settings',
  imports: [Icon, Scene, SnakePreview],
  templateUrl: './snake-settings.html',
  styleUrl: './snake-settings.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SnakeSettings {
  protected readonly settings = inject(SettingsService);
  protected readonly achievements = inject(AchievementsService);
  protected readonly theme = inject(OutfitService).theme;

  protected readonly lockIcon = mdiLock;
  protected readonly sampleSize = SAMPLE_SIZE;
  protected readonly paintSample: Painter<Coat> = ({ context }, coat) =>
    paintSkinSample(context, coat);
  protected readonly skins = computed(() =>
    SKINS.map((skin) => {
      const coat = itemAt(coatsOf(skin, this.theme(), 1), 0);
      return { id: skin.id, name: skin.name, coat, coat$: of(coat) };
    }),
  );
  protected readonly foods = computed(() =>
    FOODS.map((food) => {
      const sprite = spriteOf(food, this.theme());
      return { id: food.id, name: food.name, sprite, image: spriteUrl(sprite) };
    }),
  );
  protected readonly skin = computed(() => chosenAmong(this.skins(), this.settings.value().skin));
  protected readonly food = computed(() => chosenAmong(this.foods(), this.settings.value().food));
  protected readonly previewLabel = computed(
    () => $localize`Preview: the ${this.skin().name}:skin: skin, with ${this.food().name}:food:`,
  );
}
