import { otherRecords, sprintBoards } from './sprint-boards';

const record = (ms: number) => ({
  best: { runId: 'run', at: 0, seed: 0, splits: [ms] },
  segments: [],
});

describe('the sprint page', () => {
  it('shows each of Snake’s records once, on its board or among the others', () => {
    const records = {
      'sprint?size=small': record(1000),
      'sprint?food=5&goal=all&speed=slow': record(2000),
      'sprint?food=3': { segments: [5] },
      'stacker?game=sprint': record(3000),
    };
    const shown = { speed: 'normal', food: '1' } as const;
    const onBoards = sprintBoards(shown, records).flatMap(({ rows }) => rows);
    const rows = [...onBoards.filter(({ time }) => time), ...otherRecords(shown, records)];
    expect(rows.map(({ label, time }) => `${label} ${time}`)).toEqual([
      '25 foods 0:01.000',
      'Full board, Medium, Slow, 5 at once 0:02.000',
    ]);
  });
});
