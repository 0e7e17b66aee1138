/** Gives the speeds of a mode their pictures. */
import type { SpeedOption } from '@app/game/mode';

type Picture = 'snail' | 'tortoise' | 'rabbit' | 'rocket';

/** Both records are keyed by the values of the `speed` parameter. */
export function speedOptions<Value extends string | number>(
  labels: Readonly<Record<Value, string>>,
  pictures: Readonly<Record<Value, Picture>>,
): SpeedOption[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    value: String(value),
    label: labels[value],
    picture: `pictures/speeds/${pictures[value]}.svg`,
  }));
}
