/** The list of saved mixes, in which no two names look alike, and the changes to it. */
import * as v from 'valibot';

const mixSchema = v.object({ name: v.string(), query: v.record(v.string(), v.string()) });

export type SavedMix = v.InferOutput<typeof mixSchema>;
export type SavedMixes = readonly SavedMix[];

/** Version 1.0 let different mixes share a name, so they are numbered as they are read. */
export const mixesSchema: v.GenericSchema<unknown, SavedMixes> = v.pipe(
  v.array(mixSchema),
  v.transform((mixes) => mixes.reduce(withNumbered, [])),
);

/** A name as the page shows it. */
function lookOf(name: string): string {
  return name.normalize().replace(/\s+/g, ' ');
}

function sameQuery({ query: a }: SavedMix, { query: b }: SavedMix): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

export function findByName(mixes: SavedMixes, name: string): SavedMix | undefined {
  return mixes.find((mix) => lookOf(mix.name) === lookOf(name));
}

export function hasMix(mixes: SavedMixes, mix: SavedMix): boolean {
  const namesake = findByName(mixes, mix.name);
  return !!namesake && sameQuery(namesake, mix);
}

/** Adds a mix, or puts it in the place of the one with its name. */
export function withMix(mixes: SavedMixes, mix: SavedMix): SavedMixes {
  const namesake = findByName(mixes, mix.name);
  return namesake ? mixes.with(mixes.indexOf(namesake), mix) : [...mixes, mix];
}

/** Adds a mix that the list lacks, as "Name (2)" if another has its name. */
function withNumbered(mixes: SavedMixes, mix: SavedMix): SavedMixes {
  if (hasMix(mixes, mix)) return mixes;
  let { name } = mix;
  for (let number = 2; findByName(mixes, name); number++) name = `${mix.name} (${number})`;
  return [...mixes, { ...mix, name }];
}

/** Adds a backup's mixes and overwrites none. One that an earlier merge numbered is known again. */
export function mergeMixes(kept: SavedMixes, added: SavedMixes): SavedMixes {
  const isNumberedCopy = (mix: SavedMix, other: SavedMix): boolean =>
    sameQuery(mix, other) && other.name.replace(/ \(\d+\)$/, '') === mix.name;
  const wasNumbered = (mix: SavedMix): boolean =>
    !!findByName(kept, mix.name) && kept.some((other) => isNumberedCopy(mix, other));
  return added.filter((mix) => !wasNumbered(mix)).reduce(withNumbered, kept);
}

/** Takes out the mixes that a change added, and puts those that it dropped back in their places. */
export function revertMixes(now: SavedMixes, before: SavedMixes, after: SavedMixes): SavedMixes {
  const rest = now.filter((mix) => hasMix(before, mix) || !hasMix(after, mix));
  return before.reduce<SavedMixes>((mixes, mix, place) => {
    if (hasMix(after, mix)) return mixes;
    return mixes.toSpliced(place, 0, ...withNumbered(mixes, mix).slice(mixes.length));
  }, rest);
}
