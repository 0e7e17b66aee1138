/** Gives the speeds of a mode their pictures. */
import type { SpeedOption } from '@app/game/mode';
import rabbit from '@mdi/svg/svg/rabbit.svg';
import rocket from '@mdi/svg/svg/rocket-launch.svg';
import snail from '@mdi/svg/svg/snail.svg';
import tortoise from '@mdi/svg/svg/tortoise.svg';

const PICTURES = { snail, tortoise, rabbit, rocket };

/** Both records are keyed by the values of the `speed` parameter. */
export function speedOptions<Value extends string | number>(
  labels: Readonly<Record<Value, string>>,
  pictures: Readonly<Record<Value, keyof typeof PICTURES>>,
): SpeedOption[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    value: String(value),
    label: labels[value],
    picture: PICTURES[pictures[value]],
  }));
}
