import { TestBed } from '@angular/core/testing';
import type { League } from '@app/data/leagues/league';
import { LeaguesService } from '@app/data/leagues/leagues.service';
import { standingsOf } from '@app/data/leagues/standings';
import { FeedbackService } from '@app/shared/messages/feedback.service';
import { FakeStorage } from '@app/shared/storage/testing/fake-storage';
import { until } from '@app/shared/testing/until';
import { encodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import { recordRun } from '@engine/testing/record-run';
import { Opponent } from '@games/snake/opponents/opponent';
import { CLASSIC } from '@games/snake/presets';
import { snakeGame } from '@games/snake/snake-game';
import { linkTo } from '../../common/sharing/replay-link';
import { IntakeService } from './intake.service';

const ADDRESS = { mode: 'classic', query: { speed: 'normal' } };
const LEAGUE: League = {
  ...{ title: '3b', created: 0, game: 'Classic', address: ADDRESS },
  ...{ seed: 7, ranking: 'score', entries: [] },
};

/** Eats so many foods, and then runs into a wall. */
function runTo(score: number, seed = 7, settings = CLASSIC): Replay {
  const pilot = new Opponent(snakeGame.rulesFor(settings), 0, 'medium');
  const start = { settings, seed, address: { mode: 'classic', query: {} } };
  return recordRun(snakeGame, start, (state) =>
    state.snakes[0]!.score < score ? pilot.decide(snakeGame.view(state)) : [],
  ).replay;
}

const link = async (name: string, replay: Replay) =>
  linkTo(await encodeReplay(replay), 'https://example.org/', name)!;

describe('a league’s intake', () => {
  let intake: IntakeService;
  const table = () =>
    standingsOf(TestBed.inject(LeaguesService).find('id')!).map(
      ({ rank, name, score }) => `${rank} ${name} ${score}`,
    );

  async function outcome() {
    await until(() => intake.intake()?.status !== 'checking');
    const done = intake.intake();
    if (done?.status !== 'finished') throw new Error(`The check is ${done?.status}`);
    const reasons = done.refused.map(({ sent, reason }) => `${sent.name} ${reason.code}`);
    return { ...done, reasons };
  }

  async function paste(...lines: (string | Promise<string>)[]) {
    intake.takeText('id', (await Promise.all(lines)).join('\n'));
    return outcome();
  }

  beforeEach(() => {
    TestBed.configureTestingModule({ providers: [new FakeStorage().provider()] });
    TestBed.inject(LeaguesService).create('id', LEAGUE);
    intake = TestBed.inject(IntakeService);
  });

  afterEach(() => TestBed.inject(FeedbackService).dismiss());

  it('gives each name one row with its best, and adds nothing when the chat is pasted again', async () => {
    const chat = [link('Al', runTo(2)), link('Bo', runTo(3)), link('al ', runTo(5))];
    expect((await paste(...chat, chat[0]!)).counted).toHaveSize(3);
    expect(table()).toEqual(['1 al 5', '2 Bo 3']);
    expect(await paste(...chat)).toEqual(
      jasmine.objectContaining({ counted: [], known: 3, refused: [] }),
    );
  });

  it('refuses each kind of wrong result for its own reason', async () => {
    const fast = { ...CLASSIC, tick: 75 };
    const good = runTo(4);
    const { reasons } = await paste(
      link('Al', good),
      link('Game', {
        ...runTo(1, 7, fast),
        address: { mode: 'classic', query: { speed: 'fast' } },
      }),
      link('Mode', { ...good, address: { mode: 'unheard-of', query: {} } }),
      link('Slowed', runTo(1, 7, { ...CLASSIC, tick: 500 })),
      link('Seed', runTo(1, 8)),
      link('Pilot', { ...runTo(6), autopilot: true }),
      link('Longer', { ...good, ticks: good.ticks + 1 }),
      (await link('Cut', runTo(7))).replace(/.{40}&from/, '&from'),
      link('Copy', { ...good, address: ADDRESS, ticks: good.ticks - 1 }),
      link('', runTo(8)),
    );
    expect(reasons).toEqual([
      ...[
        'Game otherGame',
        'Mode otherGame',
        'Slowed damaged',
        'Seed otherSeed',
        'Pilot autopilot',
      ],
      ...['Longer damaged', 'Cut damaged', 'Copy copy', ' noName'],
    ]);
    expect(table()).toEqual(['1 Al 4']);
  });

  it('knows a copy of a run that was beaten in an earlier check, and can count it after all', async () => {
    await paste(link('Al', runTo(2)), link('Al', runTo(3)));
    const { refused } = await paste(link('Bo', runTo(2)));
    expect(refused[0]!.reason).toEqual({ code: 'copy', of: 'Al' });
    intake.overrule(refused[0]!, refused[0]!.entry!);
    expect(table()).toEqual(['1 Al 3', '2 Bo 2']);
    expect((await paste(link('Bo', runTo(2)))).refused).toEqual([]);
  });

  it('counts no link under a name that may be cut short, or run on into the next line', async () => {
    const cut = (await link('Alice', runTo(2))).replace('ce&end', '');
    const { reasons } = await paste(cut, `Bo: ${await link('Bo', runTo(3))}`);
    expect([reasons, table()]).toEqual([['Ali noName'], ['1 Bo 3']]);
  });

  it('does not hold a shortened quote against a link that is there whole', async () => {
    const whole = await link('Al', runTo(2));
    expect((await paste(`${whole.slice(0, 90)}…`, whole)).reasons).toEqual([]);
  });

  it('reads several files in any encoding, and names one that holds nothing', async () => {
    const text = `\ufeffSnake Arcade replay\r\n${await encodeReplay(runTo(2))}\r\nFrom: Żak\r\n`;
    const wide = Uint16Array.from(text, (sign) => sign.charCodeAt(0));
    await intake.takeFiles('id', [
      new File([wide], 'wide.snakereplay'),
      new File(['Hello'], 'note.txt'),
      new File([await link('Al', runTo(3))], 'chat.txt'),
    ]);
    await outcome();
    expect(table()).toEqual(['1 Al 3', '2 Żak 2']);
    expect(intake.unreadFiles()).toEqual(['“note.txt” holds no result link or replay.']);
  });

  it('changes nothing when it is cancelled, and takes in what comes during a check', async () => {
    const [al, bo, cy] = await Promise.all([
      link('Al', runTo(1)),
      link('Bo', runTo(2)),
      link('Cy', runTo(3)),
    ]);
    intake.takeText('id', al);
    intake.cancel();
    expect(intake.intake()?.status).toBe('cancelled');
    intake.takeText('id', bo);
    intake.takeText('id', cy);
    await outcome();
    expect(table()).toEqual(['1 Cy 3', '2 Bo 2']);
  });
});
