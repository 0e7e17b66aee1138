import type { Level } from '@games/snake/level/model/level';
import { drawnLevel } from '@games/snake/level/testing/drawn-level';
import { historyOf, MAX_UNDOS, redone, undone, withEdit, type History } from './history';
import { resized } from './resize';

const SOLVED = drawnLevel('1..*\n....\n...#', 'solution: 1 3 r');
const START = historyOf(SOLVED);

const set = (history: History, fields: Partial<Level>, group?: string) =>
  withEdit(history, (level) => ({ ...level, ...fields }), group);
const resize = (history: History, width: number) =>
  withEdit(history, (level) => resized(level, { width, height: 3 }), 'size');

describe('the history', () => {
  it('undoes and redoes, and a new edit ends what could be redone', () => {
    const edited = set(set(START, { name: 'A' }), { name: 'B' });
    expect(undone(edited).present.name).toBe('A');
    expect(redone(undone(edited)).present).toBe(edited.present);
    expect(redone(set(undone(edited), { name: 'C' })).present.name).toBe('C');
    expect(undone(START)).toBe(START);
  });

  it('takes no step for an edit that changes nothing', () => {
    expect(set(START, { rows: [...SOLVED.rows] })).toBe(START);
  });

  it('makes one step of a group, until an undo ends it', () => {
    const typed = set(set(START, { name: 'A' }, 'name'), { name: 'Al' }, 'name');
    expect(typed.past).toEqual([SOLVED]);
    expect(set(redone(undone(typed)), { name: 'Ali' }, 'name').past).toHaveSize(2);
  });

  it('forgets the oldest steps', () => {
    let history = START;
    for (let step = 0; step <= MAX_UNDOS; step++) history = set(history, { name: `${step}` });
    expect([history.past.length, history.past[0]!.name]).toEqual([MAX_UNDOS, '0']);
  });
});

describe('an attached run', () => {
  it('stays through changes of words, look and stars', () => {
    const starGoals = [{ kind: 'moves', count: 3 }] as const;
    const { present } = set(START, { name: 'A', hint: 'B', world: 'reef', starGoals });
    expect(present.solution).toBe(SOLVED.solution);
  });

  const changes: Partial<Level>[] = [
    { rows: ['1.*.', '....', '...#'] },
    { tick: 99 },
    { length: 1 },
    { facings: ['up', 'up', 'up', 'up'] },
    { goal: { kind: 'eat', count: 1 } },
    { randomFood: 1 },
    { options: { edges: 'wrap' } },
    { seed: 5 },
  ];
  for (const change of changes) {
    it(`goes with a change of ${Object.keys(change).join()}, and comes back with undo`, () => {
      expect(set(START, change).present.solution).toBeNull();
      expect(undone(set(START, change)).present.solution).toBe(SOLVED.solution);
    });
  }
});

describe('resizing', () => {
  it('adds ground, and moves a start that would be cut off', () => {
    const { rows } = resized(drawnLevel('1...\n..#2\n....\n####'), { width: 3, height: 5 });
    expect(rows).toEqual(['1.2', '..#', '...', '###', '...']);
  });

  it('loses nothing on the way down and up again', () => {
    expect(resize(resize(START, 3), 5).present.rows).toEqual(['1..*.', '.....', '...#.']);
    expect(resize(resize(START, 3), 4)).toEqual(START);
  });
});
