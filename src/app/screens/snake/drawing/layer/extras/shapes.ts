/** How a twin, gaps and crossings change the figure of a snake. */
import { itemAt } from '@engine/lists';
import type { Coat } from '../../../../snake-art/wardrobe/coat';
import { mix } from '../../../../snake-art/wardrobe/colour';
import type { DressedSnake } from '../layer-extras';
import type { LayerLook } from '../messages';
import type { Crawl } from '../story';
import { beaded } from './beads';

const TWIN_PALENESS = 0.68;

/** A twin is its player's snake inside out: pale, with markings in the player's colour. */
export function coatOf({ coats }: LayerLook, { snake }: Crawl): Coat {
  const coat = itemAt(coats, snake.owner % coats.length);
  if (!snake.isMirrored) return coat;
  const colour = itemAt(coat.colours, -1);
  return {
    ...coat,
    colours: coat.colours.map((own) => mix(own, '#ffffff', TWIN_PALENESS)),
    markings: coat.markings.map((marking) => ({ ...marking, colour })),
  };
}

/** Where snakes may overlap, the cells draw none of them. `head` is the head's place on the trail. */
export function reshaped(
  figure: DressedSnake,
  { snake, trail }: Crawl,
  head: number,
): DressedSnake {
  if (!snake.breaks) return figure;
  const hasGaps = trail.some(({ isGap }) => isGap);
  const runs = hasGaps ? figure.runs.map((run) => beaded(run, trail, head)) : figure.runs;
  return { ...figure, runs, underlaid: undefined };
}
