/** Draws a mix that is worth a game: a few mechanics, of which one at most is hard. */
import { MIXABLE_UIS } from '@app/screens/snake/mechanics/all-mechanics';
import { turnedOn } from '@app/screens/snake/mechanics/in-play';
import type { MixableUi } from '@app/screens/snake/mechanics/mechanic-ui';
import { problemsIn, type Mix } from '@app/screens/snake/mix';
import { drawFrom, shuffle, stream, type Random, type Seed } from '@engine/random';
import { idOf } from '@games/snake/core/mechanic';
import { DEFAULT_MIX, withMechanic } from '@games/snake/settings';

const COUNTS = [2, 3, 3, 3, 4];
const MOST_OF_A_GROUP = 2;
/** These make another kind of game, which a player should choose on purpose. */
const LEFT_OUT = ['turnbased', 'crash=pass', 'trail', 'goal'];
/** Two of these together end most games at once. */
const HARD = ['mirror', 'shed', 'dark', 'shrink', 'patrols', 'ice', 'flip', 'crates', 'shells'];

function suits(mix: Mix, ui: MixableUi): boolean {
  const on = turnedOn(mix, MIXABLE_UIS);
  const isHard = ({ rules }: MixableUi): boolean => HARD.includes(idOf(rules));
  return (
    !LEFT_OUT.includes(idOf(ui.rules)) &&
    !(isHard(ui) && on.some(isHard)) &&
    on.filter(({ group }) => group === ui.group).length < MOST_OF_A_GROUP &&
    problemsIn(withMechanic(mix, ui.rules)).length === 0
  );
}

/** A choice takes any of its values. A count keeps its usual one, since its ends are extreme. */
function withAnyValue(mix: Mix, { rules, options }: MixableUi, random: Random): Mix {
  if (rules.setting.kind !== 'choice' || !options) return withMechanic(mix, rules);
  return { ...mix, [rules.setting.name]: drawFrom(random, Object.keys(options))[0] };
}

/** It keeps the speed and the rivals that the player has chosen, on the usual board. */
export function surprise({ tick, players, opponents, strength }: Mix, seed: Seed): Mix {
  const [count, random] = drawFrom(stream(seed, 0), COUNTS);
  const [uis] = shuffle(random, MIXABLE_UIS);
  return uis.reduce(
    (mix, ui, index) =>
      turnedOn(mix, MIXABLE_UIS).length < count && suits(mix, ui)
        ? withAnyValue(mix, ui, stream(seed, 1, index))
        : mix,
    { ...DEFAULT_MIX, tick, players, opponents, strength },
  );
}
