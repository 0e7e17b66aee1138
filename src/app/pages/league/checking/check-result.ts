/** Decides whether one result is a run of a league's game, and what it scored. */
import { gameAt, hasSettingsOf, type GameAtAddress } from '@app/catalogue/game-at';
import type { Entry } from '@app/data/leagues/league';
import { openingProblemOf, type OpeningProblem } from '@app/game/replay-problems';
import { canonicalJson } from '@engine/canonical-json';
import type { Seed } from '@engine/random';
import { decodeReplay } from '@engine/replay/codec/codec';
import { canonicalCode, checksumOf } from '@engine/replay/codec/envelope';
import type { Replay } from '@engine/replay/replay';
import type { ReplaySummary } from '@engine/replay/timeline';
import type { SentResult } from './find-results';
import { resultOfRun } from './result-of-run';

export type Fault =
  | { readonly code: 'otherGame' | 'otherSeed' | 'autopilot' | 'unplayable' }
  | { readonly code: 'damaged'; readonly problem: OpeningProblem };

export type Checked = { readonly sent: SentResult } & (
  | { readonly entry: Entry; readonly fault?: never }
  | { readonly entry?: never; readonly fault: Fault }
);

export interface Referee {
  readonly game: GameAtAddress;
  readonly seed: Seed;
  /** Null for a run that made the rules throw. Rejects with an `OpeningError` for one that they refuse. */
  playThrough(replay: Replay): Promise<ReplaySummary | null>;
}

/** The same for the same inputs, however they were packed. */
function digestOf({ log }: Replay): string {
  const inputs = log.distinctInputs.map((input) => canonicalJson(input));
  return checksumOf(log.inputIndexes.map((kind, at) => [log.ticks[at], inputs[kind]]).join());
}

async function isOfGame({ address, settings }: Replay, game: GameAtAddress): Promise<boolean> {
  if (address.mode !== game.address.mode) return false;
  return (await gameAt(address, settings)).normalisedAddress === game.normalisedAddress;
}

async function judge(sent: SentResult, referee: Referee): Promise<Entry | Fault> {
  const { replay, problem } = await decodeReplay(sent.text);
  if (!replay) return { code: 'damaged', problem };
  if (!(await isOfGame(replay, referee.game))) return { code: 'otherGame' };
  if (replay.seed !== referee.seed) return { code: 'otherSeed' };
  if (replay.autopilot) return { code: 'autopilot' };

  const summary = await referee.playThrough(replay);
  if (!summary) return { code: 'unplayable' };
  const { settings, startsAsLatest, status, times } = summary;
  if (!hasSettingsOf(referee.game.screen, settings, replay.rules) || !startsAsLatest)
    return { code: 'otherGame' };
  return {
    ...resultOfRun(status, times.at(-1) ?? 0),
    name: sent.isNameCut ? '' : sent.name,
    digest: digestOf(replay),
    code: canonicalCode(sent.text),
  };
}

export async function checkResult(sent: SentResult, referee: Referee): Promise<Checked> {
  const verdict = await judge(sent, referee).catch((error: unknown): Fault => ({
    code: 'damaged',
    problem: openingProblemOf(error),
  }));
  return 'digest' in verdict ? { sent, entry: verdict } : { sent, fault: verdict };
}
