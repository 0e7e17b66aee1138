/** The moves that a player means to make, tried out through the real rules. */
import type { Direction } from '@engine/geometry';
import { itemAt } from '@engine/lists';
import type { SnakeInput, SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import { isWon } from '@games/snake/level/stars';
import type { Judgement, Taste } from './judgement';

/** A fuse burns for six ticks, so this is enough to see any danger coming. */
export const FORESIGHT = 9;
/** The fatal moves that are tried at one tick before the player gives up and carries on. */
const MAX_DEAD_ENDS = 60;
/** How long it takes to find a new food on the board. */
const NOTICE_MS = 250;

export interface Mind {
  readonly judgement: Judgement;
  readonly taste: Taste;
  /** What the rivals are expected to do. */
  readonly rivalKeys: (state: SnakeState) => readonly SnakeInput[];
}

/** The game before one tick. */
interface Moment {
  readonly state: SnakeState;
  /** The inputs of the tick that led here. */
  readonly inputs: readonly SnakeInput[];
  /** The time of play from which the newest food is noticed. */
  readonly noticedAtMs: number;
  /** The moves from here that have not been tried, once they are ranked. */
  untried?: Direction[];
}

export function keyFor(direction: Direction): SnakeInput {
  return { type: 'turn', player: 0, direction };
}

function turnIn(inputs: readonly SnakeInput[]): Direction | undefined {
  return inputs.flatMap((one) => (one.type === 'turn' && one.player === 0 ? one.direction : []))[0];
}

export class Plan {
  /** By tick. */
  private readonly moments: Moment[];

  constructor(
    private readonly mind: Mind,
    start: SnakeState,
  ) {
    this.moments = [{ state: start, inputs: [], noticedAtMs: 0 }];
  }

  /** The state that is expected before a tick. */
  stateAt(tick: number): SnakeState | undefined {
    return this.moments[tick]?.state;
  }

  /** Everybody's inputs in a tick. */
  inputsAt(tick: number): readonly SnakeInput[] {
    return this.moments[tick + 1]?.inputs ?? [];
  }

  /** The player's key in a tick. */
  turnAt(tick: number): Direction | undefined {
    return turnIn(this.inputsAt(tick));
  }

  /** Starts again from how things are before a tick. `keys` are past recall, by tick from then on. */
  revise(tick: number, state: SnakeState, keys: readonly (readonly SnakeInput[])[]): void {
    const { inputs, noticedAtMs } = this.moments[tick] ?? itemAt(this.moments, -1);
    this.moments.length = tick;
    this.moments.push({ state, inputs, noticedAtMs });
    for (const pressed of keys) this.append(pressed);
  }

  /** Plans up to tick `until`. To get round a loss it goes back, but not before tick `from`. */
  extend(from: number, until: number): void {
    let deadEnds = 0;
    while (this.moments.length <= until) {
      const last = itemAt(this.moments, -1);
      if (isWon(last.state.outcome)) return;
      const way = last.state.outcome ? undefined : this.untriedAt(last).shift();
      if (way) {
        this.append(way === this.courseAt(last) ? [] : [keyFor(way)]);
      } else if (this.moments.length - 1 > from && deadEnds++ < MAX_DEAD_ENDS) {
        this.moments.pop();
      } else return;
    }
  }

  private courseAt({ state }: Moment): Direction {
    const { forced, direction } = itemAt(state.snakes, 0);
    return forced ?? direction ?? 'right';
  }

  private untriedAt(moment: Moment): Direction[] {
    const { state, inputs, noticedAtMs } = moment;
    const mood = { hasJustTurned: !!turnIn(inputs), isAimless: state.elapsedMs < noticedAtMs };
    moment.untried ??= itemAt(state.snakes, 0).resting
      ? [this.courseAt(moment)]
      : this.mind.judgement.rank(state, this.mind.taste, mood);
    return moment.untried;
  }

  private append(keys: readonly SnakeInput[]): void {
    const last = itemAt(this.moments, -1);
    const inputs = [...keys, ...this.mind.rivalKeys(last.state)];
    const { state, events } = levelGame.step(last.state, inputs);
    const isFoodNew = events.some(({ name }) => name === 'foodSpawned');
    const noticedAtMs = isFoodNew ? last.state.elapsedMs + NOTICE_MS : last.noticedAtMs;
    this.moments.push({ state, inputs, noticedAtMs });
  }
}
