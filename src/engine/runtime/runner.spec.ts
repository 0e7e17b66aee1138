import type { Pilot } from '../game';
import { countingGame, type Counting } from '../testing/counting-game';
import { FakeClock } from '../testing/fake-clock';
import { Host } from './host';
import type { Command, Frame } from './protocol';
import { SLEEP_MS, STALL_MS } from './runner';

describe('the runner', () => {
  let clock: FakeClock;
  let host: Host<Counting>;
  let frames: Frame<Counting>[];
  let isPageAnswering: boolean;
  let pilots: Pilot<Counting>[];

  const send = (command: Command<Counting>) => host.handle(command);
  const press = (input: string) => send({ type: 'input', input });
  const resume = (countdownMs = 0) => send({ type: 'resume', countdownMs });
  const last = () => frames.at(-1)!;
  const events = () => frames.flatMap((frame) => frame.events);

  function load({ interval = 100 as number | null, endsAt = Infinity, autopilot = false } = {}) {
    send({
      type: 'load',
      setup: { id: 'run', settings: { interval, endsAt }, seed: 1, autopilot },
    });
  }

  beforeEach(() => {
    clock = new FakeClock();
    frames = [];
    pilots = [];
    isPageAnswering = true;
    host = new Host({ game: countingGame, pilotsFor: () => pilots }, clock, (frame) => {
      frames.push(frame);
      if (isPageAnswering) send({ type: 'acknowledge', sequence: frame.sequence });
    });
    load();
  });

  it('waits for an input that begins the game, and then steps at once', () => {
    press('other');
    clock.advance(1000);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'ready', tick: 0 }));

    press('go');
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 1, view: ['go'] }));
    expect(events().map(({ name }) => name)).toEqual(['started', 'tick', 'heard']);
  });

  it('can be started so that it takes no step until an input begins the game, even after a pause', () => {
    send({ type: 'start', waitsForInput: true });
    press('other');
    clock.advance(5000);
    send({ type: 'pause' });
    resume(1500);
    clock.advance(5000);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 0 }));
    expect(events()).toContain({ name: 'resumed', countdownMs: 0 });

    press('go');
    expect(last().tick).toBe(1);
    clock.advance(200);
    expect(last().tick).toBe(3);
  });

  it('does not drift when every timer fires late', () => {
    clock.lagMs = 7;
    send({ type: 'start' });
    clock.advance(100_007);
    expect(last().tick).toBe(1000);
  });

  it('steps by the clock alone, however many inputs arrive', () => {
    send({ type: 'start' });
    for (let ms = 0; ms < 1000; ms += 5) {
      press('go');
      clock.advance(5);
    }
    expect(last().tick).toBe(10);
  });

  it('logs each input with the tick that received it', () => {
    press('go');
    clock.advance(250);
    press('a');
    press('b');
    clock.advance(50);
    expect(frames.flatMap((frame) => frame.logged)).toEqual([
      { tick: 0, input: 'go' },
      { tick: 3, input: 'a' },
      { tick: 3, input: 'b' },
    ]);
  });

  it('stands still in a pause, drops the keys pressed in it, and releases held ones', () => {
    press('go');
    send({ type: 'pause' });
    press('unseen');
    clock.advance(1000);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'paused', tick: 1 }));

    resume();
    clock.advance(100);
    expect(last().view).toEqual(['go', 'release']);
  });

  it('keeps its speed when start or resume is sent twice', () => {
    send({ type: 'start' });
    send({ type: 'start' });
    send({ type: 'pause' });
    resume();
    resume();
    clock.advance(1000);
    expect(last().tick).toBe(10);
  });

  it('is running during a countdown, and steps when it ends', () => {
    press('go');
    send({ type: 'pause' });
    resume(1500);
    clock.advance(1499);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 1 }));
    clock.advance(1);
    expect(last().tick).toBe(2);
  });

  it('ends the countdown for a player who steers', () => {
    press('go');
    send({ type: 'pause' });
    resume(1500);
    press('go');
    expect(last().tick).toBe(2);
    clock.advance(1500);
    expect(last().tick).toBe(17);
  });

  it('gives a new game neither the speed nor the waiting keys of the last', () => {
    press('go');
    press('left over');
    load({ interval: 250 });
    press('go');
    clock.advance(1000);
    expect(last()).toEqual(jasmine.objectContaining({ tick: 5, view: ['go'] }));
  });

  it('ends once, ignores pause and resume afterwards, and can load again', () => {
    load({ endsAt: 2 });
    press('go');
    clock.advance(1000);
    send({ type: 'pause' });
    resume();
    expect(last().phase).toBe('over');
    expect(events().filter(({ name }) => name === 'gameOver').length).toBe(1);
    expect(clock.pending).toBe(0);

    load();
    expect(last().phase).toBe('ready');
  });

  it('pauses after a long gap without taking a step', () => {
    press('go');
    clock.sleep(100 + SLEEP_MS);
    expect(last().tick).toBe(1);
    expect(last().events).toEqual([{ name: 'paused', reason: 'slept' }]);
  });

  it('does not burst to catch up after a shorter gap', () => {
    press('go');
    clock.sleep(600);
    clock.advance(50);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 2 }));
  });

  it('keeps time through a short stall of the page, and pauses in a long one', () => {
    isPageAnswering = false;
    press('go');
    clock.advance(STALL_MS - 1);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 5 }));
    clock.advance(1);
    expect(last().events).toEqual([{ name: 'paused', reason: 'stalled' }]);
  });

  it('steps a game without a clock once per input, and counts no refused input', () => {
    load({ interval: null });
    press('go');
    press('refuse');
    expect(last()).toEqual(jasmine.objectContaining({ tick: 1, logged: [] }));
    expect(last().events).toEqual([{ name: 'refused' }]);
    press('a');
    clock.advance(5000);
    expect(last()).toEqual(jasmine.objectContaining({ phase: 'running', tick: 2 }));
  });

  it('lets no person change the pace', () => {
    send({ type: 'start' });
    send({ type: 'pace', pace: 0.5 });
    clock.advance(1000);
    expect(last().tick).toBe(10);
  });

  describe('with the autopilot', () => {
    beforeEach(() => {
      pilots = [{ decide: (view) => (view.length === 0 ? ['pilot'] : []) }];
      load({ autopilot: true });
      send({ type: 'start' });
    });

    it('logs its inputs and ignores those of a person', () => {
      press('go');
      clock.advance(300);
      expect(frames.flatMap((frame) => frame.logged)).toEqual([{ tick: 0, input: 'pilot' }]);
    });

    it('follows the pace, and plays on without flooding a page that does not answer', () => {
      isPageAnswering = false;
      send({ type: 'pace', pace: 4 });
      const sent = frames.length;
      clock.advance(975);
      expect(frames.length).toBe(sent);

      send({ type: 'acknowledge', sequence: last().sequence });
      clock.advance(25);
      expect(last().tick).toBe(40);
    });

    it('sends one view per acknowledgement when flat out, and loses no event', () => {
      clock.costMs = 1;
      isPageAnswering = false;
      send({ type: 'pace', pace: 'flatOut' });
      const sent = frames.length;
      clock.advance(200);
      expect(frames.length).toBe(sent);

      send({ type: 'acknowledge', sequence: last().sequence });
      clock.advance(200);
      expect(frames.length).toBe(sent + 1);
      expect(last().tick).toBeGreaterThan(100);
      expect(events().filter(({ name }) => name === 'tick').length).toBe(last().tick);
    });
  });
});
