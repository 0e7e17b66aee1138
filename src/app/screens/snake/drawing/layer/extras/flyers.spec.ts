import type { SnakeState } from '@games/snake/core/state';
import { flyingUi } from '../../../mechanics/flying';
import { magnetUi } from '../../../mechanics/magnet';
import { fromPicture, step } from '@games/snake/testing/picture';
import { snakeSkin } from '../../snake-skin';
import { continued, type Story } from '../story';
import { pictureOf, TICK_MS } from '../testing/film';
import { placeOfFlyer, withEarlierFoods } from './flyers';

const BOARD = `
  t > . . . . .
  . . . . . . .
  . . . . . . .`;

function withFoodAt(state: SnakeState, x: number, y: number): SnakeState {
  return { ...state, foods: [{ kind: 'food', at: { x, y } }] };
}

/** Where the food is seen half way through the step in which it went from (4, 1) to a cell. */
function halfWayTo(x: number, y: number, tick = 1) {
  const start = fromPicture(BOARD);
  const before: Story = continued(null, pictureOf(withFoodAt(start, 4, 1), 0), 0);
  const picture = pictureOf(withFoodAt(step(start).state, x, y), tick);
  const story = withEarlierFoods(before, continued(before, picture, TICK_MS));
  return placeOfFlyer(story, picture.view.foods[0]!, 0, 1.5 * TICK_MS);
}

describe('flying food on the layer', () => {
  it('glides along its diagonal', () => {
    expect(halfWayTo(5, 2)).toEqual({ x: 5, y: 2 });
  });

  it('is in its cell at once when it is new, or after a seek', () => {
    expect(halfWayTo(0, 2)).toEqual({ x: 0.5, y: 2.5 });
    expect(halfWayTo(5, 2, 9)).toEqual({ x: 5.5, y: 2.5 });
  });

  it('is left to the cells where another mechanic marks it too', () => {
    expect(flyingUi.takenOver!(snakeSkin([flyingUi]))).toHaveSize(4);
    expect(flyingUi.takenOver!(snakeSkin([flyingUi, magnetUi]))).toEqual([]);
  });
});
