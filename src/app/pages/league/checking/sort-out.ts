/** Sorts checked results into those that count, those that were here already, and those refused. */
import { nameProblem } from '@app/data/leaderboard/names';
import { entryKeyOf, nameKeyOf, type Entry } from '@app/data/leagues/league';
import { WRAPPING } from '@engine/replay/codec/received-data';
import type { Checked, Fault } from './check-result';
import type { SentResult } from './find-results';

export type Reason =
  Fault | { readonly code: 'noName' } | { readonly code: 'copy'; readonly of: string };

export interface Refusal {
  readonly sent: SentResult;
  readonly reason: Reason;
  /** Where the run itself is sound, so that the organiser may count it after all. */
  readonly entry?: Entry;
}

export interface SortedOut {
  readonly counted: readonly Entry[];
  /** How many were in the league before. A chat's quotes of one link count as one. */
  readonly known: number;
  readonly refused: readonly Refusal[];
}

/** A code's format, length and checksum, which even a shortened quote of it mostly has. */
function headOf({ text }: SentResult): string {
  const start = text.slice(0, 100).replace(WRAPPING, '');
  return /^(?:\w+\.){3}/.exec(start)?.[0] ?? start;
}

/** Leaves out repeats of one link, and a damaged or nameless quote of one that is also here whole. */
function withoutQuotes(all: readonly Checked[]): Checked[] {
  const whole = all.filter(
    ({ sent, fault }) => sent.name && !sent.isNameCut && fault?.code !== 'damaged',
  );
  const wholeHeads = new Set(whole.map(({ sent }) => headOf(sent)));
  const firsts = new Map<string, Checked>();
  for (const checked of all) {
    const head = headOf(checked.sent);
    const key = `${head} ${nameKeyOf(checked.sent.name)}`;
    const isQuote = wholeHeads.has(head) && !whole.includes(checked);
    if (!isQuote && !firsts.has(key)) firsts.set(key, checked);
  }
  return [...firsts.values()];
}

function objectionTo(entry: Entry, earlier: readonly Entry[]): Reason | undefined {
  const twins = earlier.filter(({ digest }) => digest === entry.digest);
  const isOwn = twins.some(({ name }) => nameKeyOf(name) === nameKeyOf(entry.name));
  if (twins[0] && !isOwn) return { code: 'copy', of: twins[0].name };
  return nameProblem(entry.name) ? { code: 'noName' } : undefined;
}

/** Of two names with the same inputs, the one that came first has the run. */
export function sortOut(all: readonly Checked[], present: readonly Entry[]): SortedOut {
  const keys = new Set(present.map(entryKeyOf));
  const counted: Entry[] = [];
  const refused: Refusal[] = [];
  let known = 0;
  for (const { sent, entry, fault } of withoutQuotes(all)) {
    const reason = entry ? objectionTo(entry, [...present, ...counted]) : fault;
    if (entry && keys.has(entryKeyOf(entry))) known++;
    else if (reason) refused.push({ sent, reason, entry });
    else if (entry) counted.push(entry);
  }
  return { counted, known, refused };
}
