/** Samples, generators and short forms for the specs of scores. */
import type { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import fc from 'fast-check';
import type { ScoreRecord } from '../../score-file/codec';
import { LeaderboardService } from '../leaderboard.service';
import { nameProblem } from '../names';

export type Pair = [name: string, points: number];

export const BOARD = 'classic-normal';
export const BOARD_KEY = 'snake-arcade.v1.scores.classic-normal';
export const SEEDED = { seed: 3, numRuns: 200 };

export const validNames = fc
  .string({
    unit: fc.oneof(
      fc.constantFrom(...'abcAB '),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    ),
    minLength: 1,
    maxLength: 20,
  })
  .map((name) => name.trim())
  .filter((name) => nameProblem(name) === undefined);

/** Records from so few names and points that ties and repeats are common. */
export const crowdedRecords = fc.array(
  fc.record({ name: fc.constantFrom('Al', 'Bo', ''), points: fc.nat(3) }),
  { maxLength: 14, size: 'max' },
);

export async function fixture(path: string) {
  const response = await fetch(`/fixtures/${path}`);
  if (!response.ok) throw new Error(`No fixture ${path}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function jsonFixture<Content>(path: string) {
  return JSON.parse(new TextDecoder().decode(await fixture(path))) as Content;
}

export function pairs(records: readonly ScoreRecord[]): Pair[] {
  return records.map(({ name, points }) => [name, points]);
}

export function records(...list: Pair[]): ScoreRecord[] {
  return list.map(([name, points]) => ({ name, points }));
}

/** The leaderboard of a new tab. */
export function openLeaderboard(storage: FakeStorage) {
  return storage.openTab(LeaderboardService).get(LeaderboardService);
}

export function listOf(leaderboard: LeaderboardService, board = BOARD) {
  return pairs(leaderboard.entries(board)());
}
