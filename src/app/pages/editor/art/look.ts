/** What the editor paints with. It follows the level's world, the theme and the player's outfit. */
import { computed, DOCUMENT, inject, type Signal } from '@angular/core';
import { coatsOf } from '@app/screens/snake-art/wardrobe/outfit';
import { OutfitService } from '@app/screens/snake-art/wardrobe/outfit.service';
import { MAX_SNAKES } from '@games/snake/core/settings';
import type { DressedLook } from './paint-starts';

export function injectLook(): Signal<DressedLook> {
  const outfit = inject(OutfitService);
  const font = getComputedStyle(inject(DOCUMENT).body).getPropertyValue('--font-display');
  return computed(() => {
    const theme = outfit.theme();
    return { theme, font, food: outfit.food(), coats: coatsOf(outfit.skin(), theme, MAX_SNAKES) };
  });
}
