/** Checks a replay in the worker, then sends the frame of whichever tick the page asks for. */
import * as v from 'valibot';
import { canonicalJson } from '../canonical-json';
import type { Game, GameTypes } from '../game';
import { Playback, type Moment } from '../replay/playback';
import type { Replay } from '../replay/replay';
import { ReplayError } from '../replay/replay-problem';
import { Timeline } from '../replay/timeline';
import type { Outbox } from './outbox';
import { WATCHED_RUN, type Report, type Snapshot } from './protocol';

/** A null pace means that the replay is paused. */
function snapshotOf<T extends GameTypes>(
  { game, replay }: Playback<T>,
  { state, tick, playedMs }: Moment<T>,
  pace: number | null,
): Snapshot<T> {
  const status = game.status(state);
  const interval = game.interval(state);
  const phase = pace ? 'running' : 'paused';
  return {
    runId: WATCHED_RUN,
    rules: replay.rules,
    phase: status.outcome ? 'over' : phase,
    tick,
    playedMs,
    view: game.view(state),
    status,
    interval: pace && interval && interval / pace,
    plan: [],
  };
}

function startsAs<T extends GameTypes>(latest: Game<T>, playback: Playback<T>): boolean {
  const { game, settings, first, replay } = playback;
  if (!v.is(latest.settingsSchema, settings)) return false;
  const start = latest.view(latest.start(settings, replay.seed));
  return canonicalJson(start) === canonicalJson(game.view(first.state));
}

export class ReplayPlayer<T extends GameTypes> {
  private timeline: Timeline<T> | null = null;

  constructor(
    private readonly game: Game<T>,
    private readonly outbox: Outbox<T>,
    private readonly report: (report: Report) => void,
  ) {}

  /** Plays the whole replay without a break. To cancel it, the page ends the worker. */
  check(replay: Replay): void {
    try {
      const playback = new Playback(this.game, replay);
      this.timeline = new Timeline(playback, (share) => this.report({ type: 'checking', share }));
      const { last, times, marks } = this.timeline;
      const { game, settings } = playback;
      const [status, hasLatestRules] = [game.status(last.state), game === this.game];
      const startsAsLatest = hasLatestRules || startsAs(this.game, playback);
      const survey = { settings, hasLatestRules, startsAsLatest, status, times, marks };
      this.report({ type: 'checked', survey });
      this.seek(0);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.report({ type: 'refused', problem: error.problem });
    }
  }

  /** Jumps to a tick and stands still there, with no events. */
  seek(tick: number): void {
    const { timeline } = this;
    if (timeline) this.outbox.send(snapshotOf(timeline.playback, timeline.seek(tick), null));
  }

  /** Plays on to a tick, with the events on the way. */
  advance(tick: number, pace: number): void {
    const { timeline } = this;
    if (!timeline) return;
    const moment = timeline.advance(tick, ({ events }) => this.outbox.raise(...events));
    this.outbox.send(snapshotOf(timeline.playback, moment, pace));
  }
}
