/** What the sprint page lists: for each size of board, its goals and their records. */
import { timeOf, type SprintRecords } from '@app/data/sprints/sprint-records';
import type { SprintChoice } from '@app/screens/snake/sprint/sprint-choices';
import {
  fitsItsBoard,
  GOALS,
  SIZE_NAMES,
  SIZES,
  SPRINT_PARAMS,
  sprintKeyOf,
} from '@app/screens/snake/sprint/sprint-choices';
import { describeSprint, goalLabelOf } from '@app/screens/snake/sprint/sprint-words';
import { readParams } from '@app/shared/address/param';
import { exactTime } from '@app/shared/formatting/clock-time';
import type { Size } from '@engine/geometry';

export interface SprintRow {
  readonly choice: SprintChoice;
  readonly label: string;
  /** The record, if there is one. */
  readonly time?: string;
  /** The code of the record's replay. */
  readonly code?: string;
}

export interface SprintBoard extends Size {
  readonly label: string;
  readonly rows: readonly SprintRow[];
}

function rowOf(choice: SprintChoice, records: SprintRecords): SprintRow {
  const best = records[sprintKeyOf(choice)]?.best;
  const label = goalLabelOf(choice.goal);
  return { choice, label, time: best && exactTime(timeOf(best)), code: best?.code };
}

export function sprintBoards(
  { speed, food }: Pick<SprintChoice, 'speed' | 'food'>,
  records: SprintRecords,
): SprintBoard[] {
  return SIZE_NAMES.map((size) => ({
    ...SIZES[size],
    rows: GOALS.map((goal) => ({ goal, size, speed, food }))
      .filter(fitsItsBoard)
      .map((choice) => rowOf(choice, records)),
  }));
}

/** The records at another speed, or with another number of foods. */
export function otherRecords(
  { speed, food }: Pick<SprintChoice, 'speed' | 'food'>,
  records: SprintRecords,
): SprintRow[] {
  return Object.keys(records)
    .filter((key) => key.startsWith('sprint?'))
    .map((key) => Object.fromEntries(new URLSearchParams(key.slice(key.indexOf('?')))))
    .map((query) => readParams(SPRINT_PARAMS, query).values)
    .filter((choice) => choice.speed !== speed || choice.food !== food)
    .map((choice) => ({ ...rowOf(choice, records), label: describeSprint(choice) }))
    .filter(({ time }) => time);
}
