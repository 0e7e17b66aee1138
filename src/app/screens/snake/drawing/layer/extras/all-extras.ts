/** Everything that the layer paints for the mechanics that change a snake's body. */
import { itemAt } from '@engine/lists';
import { headPlaceOf } from '../figure-of';
import type { Extras } from '../layer-extras';
import { paintBeacon } from './beacon';
import { paintCrossings } from './crossings';
import { paintRemains, REMAINS_MS, withRemains } from './remains';
import { coatOf, reshaped } from './shapes';

export const ALL_EXTRAS: Extras = {
  retell: withRemains,
  restsAt({ crawls, remains = [], steppedAt, stepMs }) {
    const isWaking = crawls.some(({ snake }) => snake.wakingMs !== undefined);
    const ends = remains.map(({ leftAt }) => leftAt + REMAINS_MS);
    return Math.max(steppedAt + (isWaking ? stepMs : 0), ...ends);
  },
  reshape({ story, look, now }, snake, index) {
    const crawl = itemAt(story.crawls, index);
    return reshaped({ ...snake, coat: coatOf(look, crawl) }, crawl, headPlaceOf(story, crawl, now));
  },
  paintUnderBodies: paintRemains,
  paintOverBodies(scene, snakes) {
    paintCrossings(scene, snakes);
    for (const { snake } of scene.story.crawls) paintBeacon(scene, snake);
  },
};
