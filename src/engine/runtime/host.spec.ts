import { countingGame } from '../testing/counting-game';
import { FakeClock } from '../testing/fake-clock';
import { recordRun } from '../testing/record-run';
import { Host } from './host';

describe('Host', () => {
  it('gives signs of life while it catches up with a long run', () => {
    const start = { settings: { interval: 100, endsAt: 5000 }, seed: 1 };
    const { replay } = recordRun(countingGame, start, (_, turn) => (turn < 2500 ? [] : undefined));
    const sent: string[] = [];
    const host = new Host(
      { game: countingGame },
      new FakeClock(),
      ({ phase }) => sent.push(phase),
      ({ type }) => sent.push(type),
    );
    host.handle({ type: 'load', setup: { ...start, id: 'run', autopilot: false }, past: replay });
    expect(sent).toEqual(['alive', 'alive', 'paused']);
  });
});
