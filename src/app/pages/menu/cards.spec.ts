import { CATALOGUE } from '@app/catalogue/catalogue';
import { gameAt } from '@app/catalogue/game-at';
import { bestKeyOf } from '@app/data/results/daily-bests';
import {
  COMPUTER_QUERY,
  computerCard,
  dailyCard,
  gameCard,
  pictureAt,
  stackerCards,
  type Records,
} from './cards';

const NONE: Records = { bests: {}, tallies: {}, sprints: {}, bestOnBoard: () => 0 };
const tally = (...wins: number[]) => ({ wins, ties: 0, runs: [] });

function standingsWith(records: Partial<Records>) {
  const cards = CATALOGUE.map((entry) => gameCard(entry, { ...NONE, ...records }));
  return cards
    .filter(({ standing }) => standing)
    .map(({ title, standing }) => `${title}: ${standing}`);
}

describe('the menu’s cards', () => {
  it('show the best over a game’s speeds, and nothing for a game that was not played', () => {
    const boards: Record<string, number> = { 'classic-slow': 9, 'classic-fast': 12, stacker: 4200 };
    expect(standingsWith({ bestOnBoard: (id) => boards[id] ?? 0 })).toEqual([
      'Classic: Best 12',
      'Stacker: Best 4,200',
    ]);
  });

  it('show the best of any mix, and the wins of two players at all speeds', () => {
    const bests = { 'custom?': 3, 'custom?width=12': 8, 'daily/2027-01-01': 50 };
    const tallies = {
      'glide-slow': tally(2),
      'glide-fast': tally(1, 4),
      'custom?players=2': tally(9),
    };
    expect(standingsWith({ bests, tallies })).toEqual(['Two Player: Wins 3 – 4', 'Custom: Best 8']);
  });

  it('count the sprints that have been finished', () => {
    const best = { runId: 'run', at: 0, seed: 0, splits: [10] };
    const sprints = { 'sprint?': { best, segments: [10] }, 'sprint?food=3': { segments: [10] } };
    expect(standingsWith({ sprints })).toEqual(['Sprint: 1 record']);
  });

  it('show the records of Stacker’s timed games on their own cards only', () => {
    const best = { runId: 'a', at: 1, seed: 1, splits: [1, 2, 3, 61_250] };
    const records = {
      bests: { 'stacker?game=two-minutes': 12_000 },
      sprints: { 'stacker?game=sprint': { best, segments: [] } },
    };
    const cards = stackerCards({ ...NONE, ...records });
    expect(cards.map(({ standing }) => standing)).toEqual(['Best 1:01.250', 'Best 12,000']);
    expect(standingsWith(records)).toEqual([]);
  });

  it('show today’s best, or else the streak that is at stake', () => {
    const bests = { [bestKeyOf(9)]: 4, [bestKeyOf(10)]: 7 };
    const standings = [10, 11, 12].map((day) => dailyCard({ ...NONE, bests }, day).standing);
    expect(standings).toEqual(['Today 7', '2-day streak', '']);
  });

  it('find the tally in which the game against the computer is counted', async () => {
    const { scoring } = (await gameAt({ mode: 'custom', query: COMPUTER_QUERY })).screen;
    const tallies = scoring.kind === 'tally' ? { [scoring.key]: tally(0, 2) } : {};
    expect(computerCard({ ...NONE, tallies }).standing).toBe('Wins 0 – 2');
  });

  it('find the picture of an unfinished run', () => {
    const addresses = ['classic?speed=fast', 'glide?players=2', 'custom?opponents=2', ''];
    expect(addresses.map(pictureAt)).toEqual([
      'classic.svg',
      'two-player.svg',
      'computer.svg',
      'daily.svg',
    ]);
  });
});
