/**
 * Reads what version 1 stored of a run. Its resume key was the JSON of `[kind, mode, settings]`, and it
 * had no address. The tables describe that version, so they must not follow the games as they change.
 */
import { decodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import * as v from 'valibot';
import { seriesOf, type PortableRun, type StoredPortableRun } from './kept-run';
import { DAILY_TITLE, resumeKeyOf } from './run-save';

const VALUES = v.record(v.string(), v.unknown());
const LEGACY_KEY = v.pipe(v.string(), v.parseJson(), v.tuple([v.string(), v.string(), VALUES]));

type Values = Readonly<Record<string, unknown>>;

/** Each mode's parameters and their defaults. The modes that are missing had no parameters. */
const DEFAULTS: Readonly<Record<string, Values>> = {
  classic: { speed: 'normal' },
  coins: { speed: '2' },
  glide: { speed: 'normal', players: 1 },
  custom: {
    width: 25,
    height: 16,
    tick: 125,
    accelerate: false,
    edges: 'solid',
    food: 1,
    growth: 1,
    maze: 'none',
    bonus: 'off',
    bricks: 'off',
    portals: false,
    poison: false,
    crash: 'die',
    players: 1,
    opponents: 0,
    strength: 'medium',
  },
};

/** In these modes `speed` was no setting, but chose the tick. */
const SPEEDS_BY_TICK: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  classic: { 175: 'slow', 125: 'normal', 75: 'fast', 50: 'insane' },
  coins: { 80: '1', 120: '2', 160: '3' },
};

function normalisedAddressOf(mode: string, settings: Values): string {
  const values: Values = { speed: SPEEDS_BY_TICK[mode]?.[String(settings['tick'])], ...settings };
  const search = new URLSearchParams(
    Object.entries(DEFAULTS[mode] ?? {})
      .filter(([name, fallback]) => values[name] !== fallback)
      .map(([name]) => [name, values[name] === true ? '1' : String(values[name])]),
  );
  search.sort();
  return `${mode}?${search.toString()}`;
}

/** Any other key comes back as it is. */
export function migratedResumeKey(key: string): string {
  const legacy = key.startsWith('[') && v.safeParse(LEGACY_KEY, key);
  if (!legacy || !legacy.success) return key;
  const [kind, mode, settings] = legacy.output;
  return resumeKeyOf(kind, normalisedAddressOf(mode, settings));
}

/** The address of a run that was stored without one. */
export function addressOfOldRun(
  title: string,
  { address, settings }: Pick<Replay, 'address' | 'settings'>,
): string {
  const isKnown = title !== DAILY_TITLE && v.is(VALUES, settings);
  return isKnown ? normalisedAddressOf(address.mode, settings) : '';
}

/** Finds an old run's address in its code. A run with a top ten needs none, and is not decoded. */
export async function addressInOldCode({
  title,
  board,
  code,
}: Pick<PortableRun, 'title' | 'board' | 'code'>): Promise<string> {
  const replay = board === null && (await decodeReplay(code)).replay;
  return replay ? addressOfOldRun(title, replay) : '';
}

async function asPaused(run: PortableRun): Promise<PortableRun> {
  const { replay } = await decodeReplay(run.code);
  if (!replay) return run;
  const kind = run.title === DAILY_TITLE ? 'daily' : 'play';
  return { ...run, isOpen: true, resumeKey: resumeKeyOf(kind, addressOfOldRun('', replay)) };
}

/**
 * Completes the runs of a backup, which come newest first. Version 1 did not say which of them were
 * paused, so the latest run of each mode is taken to be, if it is unfinished.
 */
export async function completedRuns(stored: readonly StoredPortableRun[]): Promise<PortableRun[]> {
  const seriesSeen = new Set<string>();
  const runs: PortableRun[] = [];
  for (const old of stored) {
    const run = { ...old, address: old.address ?? (await addressInOldCode(old)) };
    const isLatest = run.origin === 'played' && !seriesSeen.has(seriesOf(run));
    if (isLatest) seriesSeen.add(seriesOf(run));
    runs.push(old.address === undefined && isLatest && !run.isOver ? await asPaused(run) : run);
  }
  return runs;
}
