/** A custom game's settings as the parameters of an address. */
import type { ParamProblem, ValuesOf } from '@app/shared/address/param';
import { choiceParam, flagParam, numberParam } from '@app/shared/address/param';
import { CLASSIC } from '@games/snake/presets';
import { CHOICES, LIMITS, MAX_SNAKES, type SnakeSettings } from '@games/snake/settings';

/** The order is that of a mix's key, so it must not change. New parameters go at the end. */
export const MIX_PARAMS = {
  width: numberParam(LIMITS.width, CLASSIC.width),
  height: numberParam(LIMITS.height, CLASSIC.height),
  tick: numberParam(LIMITS.tick, CLASSIC.tick),
  accelerate: flagParam(),
  edges: choiceParam(CHOICES.edges, CLASSIC.edges),
  food: numberParam(LIMITS.food, CLASSIC.food),
  growth: numberParam(LIMITS.growth, CLASSIC.growth),
  maze: choiceParam(CHOICES.maze, CLASSIC.maze),
  bonus: choiceParam(CHOICES.bonus, CLASSIC.bonus),
  bricks: choiceParam(CHOICES.bricks, CLASSIC.bricks),
  portals: flagParam(),
  poison: flagParam(),
  crash: choiceParam(CHOICES.crash, CLASSIC.crash),
  players: numberParam(LIMITS.players, CLASSIC.players),
  opponents: numberParam(LIMITS.opponents, CLASSIC.opponents),
  strength: choiceParam(CHOICES.strength, CLASSIC.strength),
};

export type Mix = ValuesOf<typeof MIX_PARAMS>;
export type MixName = keyof Mix;

export const MIX_NAMES = Object.keys(MIX_PARAMS) as readonly MixName[];

export function settingsOf(mix: Mix): SnakeSettings {
  return { ...CLASSIC, ...mix };
}

/** A value as an address writes it. */
export function textOf(value: Mix[MixName]): string {
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** The shortest address of a mix: it leaves out defaults, and a strength that nobody has. */
export function queryOf(mix: Mix): Record<string, string> {
  const names = MIX_NAMES.filter(
    (name) => mix[name] !== MIX_PARAMS[name].fallback && (name !== 'strength' || mix.opponents > 0),
  );
  return Object.fromEntries(names.map((name) => [name, textOf(mix[name])]));
}

/** The key of a mix's personal best or tally. Equal mixes have equal keys. */
export function keyOf(mix: Mix): string {
  return `custom?${new URLSearchParams(queryOf(mix)).toString()}`;
}

/** Values that are right by themselves and cannot work together. */
export function clashesIn({ players, opponents }: Mix): ParamProblem[] {
  const room = MAX_SNAKES - players;
  const message = `A board holds ${MAX_SNAKES} snakes, so with ${players} players “opponents” must be ${room} at most.`;
  return opponents > room ? [{ name: 'opponents', message, options: [String(room)] }] : [];
}
