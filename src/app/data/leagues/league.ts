/** A league as it is stored: one game on one seed, and every result that has been counted for it. */
import { MAX_TIME } from '@app/shared/storage/max-time';
import { MAX_SEED } from '@engine/random';
import { wholeNumber } from '@engine/schemas';
import * as v from 'valibot';

/** What counts first: the points, having won, or having won in the least time. */
export const RANKINGS = ['score', 'win', 'time'] as const;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

export const RESULT = { score: count, ms: count, isWon: v.boolean() };

const entrySchema = v.object({
  name: v.string(),
  /** A hash of its inputs, by which a copy is known. */
  digest: v.string(),
  ...RESULT,
  /** Its replay. Only each name's best keeps one. */
  code: v.optional(v.string()),
});

const leagueSchema = v.object({
  /** Empty where the league is called after its game. */
  title: v.string(),
  /** In milliseconds since 1970. */
  created: wholeNumber(0, MAX_TIME),
  /** The organiser's name for its mix, or empty. Older leagues have any game's English name. */
  game: v.string(),
  address: v.object({ mode: v.string(), query: v.record(v.string(), v.string()) }),
  seed: wholeNumber(0, MAX_SEED),
  ranking: v.picklist(RANKINGS),
  /** In the order in which they came. */
  entries: v.pipe(v.array(entrySchema), v.readonly()),
});

export const leaguesSchema = v.record(v.string(), leagueSchema);

export type Ranking = (typeof RANKINGS)[number];
export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;
export type Result = Pick<Entry, keyof typeof RESULT>;
export type League = Readonly<v.InferOutput<typeof leagueSchema>>;
/** By id. */
export type Leagues = Readonly<Record<string, League>>;

/** The same for all ways to write one name, such as "Zoë B" and "zoë  b". */
export function nameKeyOf(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** The same where one player has sent one run twice. */
export function entryKeyOf({ name, digest, ms }: Entry): string {
  return `${digest} ${ms} ${nameKeyOf(name)}`;
}
