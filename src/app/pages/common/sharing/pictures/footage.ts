/** A replay in a worker of its own, which gives the frame of any tick. */
import { gameAt } from '@app/catalogue/game-at';
import { OpeningError } from '@app/game/replay-problems';
import type { Screen } from '@app/game/screen';
import { decodeReplay } from '@engine/replay/codec/codec';
import type { Replay } from '@engine/replay/replay';
import type { Command, Frame, Report, SignOfLife } from '@engine/runtime/protocol';
import { WorkerLine } from './worker-line';

type Answer = Frame | Report | SignOfLife;
type Verdict = Extract<Report, { type: 'checked' | 'refused' }>;

export interface Footage {
  readonly replay: Replay;
  /** With the run's own settings. */
  readonly screen: Screen;
  /** The time played at each tick. */
  readonly times: ArrayLike<number>;
  frameAt(tick: number): Promise<Frame>;
}

function isVerdict(answer: Answer): answer is Verdict {
  return 'type' in answer && (answer.type === 'checked' || answer.type === 'refused');
}

/** The worker lives until the signal. A replay that cannot be played gives an `OpeningError`. */
export async function openFootage(code: string, signal: AbortSignal): Promise<Footage> {
  const { replay, problem } = await decodeReplay(code);
  if (!replay) throw new OpeningError(problem);
  const { screen } = await gameAt(replay.address, replay.settings);
  const line = new WorkerLine<Command, Answer>(() => screen.createWorker(), signal);
  const verdict = await line.ask({ type: 'watch', replay }, isVerdict);
  if (verdict.type === 'refused') throw new OpeningError(verdict.problem);
  const { settings, times } = verdict.survey;
  return {
    replay,
    screen: { ...screen, settings },
    times,
    frameAt: (tick) =>
      line.ask(
        { type: 'seek', tick },
        (answer): answer is Frame => !('type' in answer) && answer.tick === tick,
      ),
  };
}
