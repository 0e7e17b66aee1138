/** Everything that the layer paints for mechanics. */
import { itemAt } from '@engine/lists';
import { headPlaceOf } from '../figure-of';
import type { Extras } from '../layer-extras';
import { paintAuras } from './auras';
import { paintBeacon } from './beacon';
import { paintBeetles } from './beetles';
import { paintCrossings } from './crossings';
import { paintFlyers, withEarlierFoods } from './flyers';
import { paintRemains, REMAINS_MS, withRemains } from './remains';
import { coatOf, reshaped } from './shapes';

export const ALL_EXTRAS: Extras = {
  retell: (before, story, now) => withEarlierFoods(before, withRemains(before, story, now)),
  restsAt({ picture, crawls, remains = [], steppedAt, stepMs }) {
    const isFlying = picture.view.foods.some(({ flight }) => flight);
    const isWaking = crawls.some(({ snake }) => snake.wakingMs !== undefined);
    const ends = remains.map(({ leftAt }) => leftAt + REMAINS_MS);
    return Math.max(steppedAt + (isWaking || isFlying ? stepMs : 0), ...ends);
  },
  reshape({ story, look, now }, snake, index) {
    const crawl = itemAt(story.crawls, index);
    return reshaped({ ...snake, coat: coatOf(look, crawl) }, crawl, headPlaceOf(story, crawl, now));
  },
  paintUnderBodies(scene) {
    paintRemains(scene);
    paintFlyers(scene);
  },
  paintOverBodies(scene, snakes) {
    paintCrossings(scene, snakes);
    paintBeetles(scene);
    scene.story.crawls.forEach(({ snake }, index) => {
      paintAuras(scene.pen, snake, itemAt(snakes, index).heads);
      paintBeacon(scene, snake);
    });
  },
};
