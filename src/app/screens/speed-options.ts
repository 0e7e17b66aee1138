/** Gives the speeds of a mode their pictures. */
import type { SpeedOption } from '@app/game/mode';

/** From the slowest to the fastest. */
const PICTURES = ['snail', 'snake', 'rabbit', 'rocket'] as const;
type Picture = (typeof PICTURES)[number];

/** Both records are keyed by the values of the `speed` parameter. */
export function speedOptions<Value extends string | number>(
  labels: Readonly<Record<Value, string>>,
  pictures: Readonly<Record<Value, Picture>>,
): SpeedOption[] {
  const rank = (value: Value): number => PICTURES.indexOf(pictures[value]);
  return (Object.keys(labels) as Value[])
    .sort((a, b) => rank(a) - rank(b))
    .map((value) => ({
      value: String(value),
      label: labels[value],
      picture: `pictures/speeds/${pictures[value]}.svg`,
    }));
}
