/** A bot that understands a level, but reacts late and mistimes its keys, as people do. */
import type { Grid } from '@engine/grid';
import { itemAt, range } from '@engine/lists';
import type { SnakeInput, SnakeState } from '@games/snake/core/state';
import { levelGame } from '@games/snake/level/level-game';
import type { LevelSettings } from '@games/snake/level/model/level-settings';
import { Dice } from './dice';
import { Fingers, type Dexterity } from './fingers';
import type { Judgement } from './judgement';
import { FORESIGHT, Plan } from './plan';
import { guessedRivalKeys, realRivalKeys } from './rivals';

export interface Reflexes extends Dexterity {
  /** The time from seeing something unforeseen to the first key that answers it. */
  readonly reactionMs: readonly [min: number, max: number];
}

/** The one set of parameters with which every level is measured. */
export const PERSON: Reflexes = { reactionMs: [200, 300], errorMs: 40, gapMs: 100 };
/** What is still lost with these is lost to a rival or to the bot's ignorance, and not to a slip. */
export const FLAWLESS: Reflexes = { reactionMs: [0, 0], errorMs: 0, gapMs: 0 };

/** A game that is not won in this time counts as lost. */
export const PATIENCE_MS = 120_000;
/** A key is set going this many ticks ahead, since it may land early. */
const LEAD_TICKS = 2;
const MAX_AVERSION = 4;

function sameBoard(a: Grid, b: Grid | undefined): boolean {
  return a.every((row, y) => row.every((value, x) => value === b?.[y]?.[x]));
}

/** Gives a function that leaves out of each state of a game whatever the dark has always hidden. */
function remembering(settings: LevelSettings): (state: SnakeState) => SnakeState {
  if (!settings.dark) return (state) => state;
  const rules = levelGame.rulesFor(settings);
  const seen = new Set<number>();
  return (state) => {
    const view = rules.view(state);
    const lit = rules.perceive(view, itemAt(view.snakes, 0)).board;
    const board = state.board.map((row, y) =>
      row.map((value, x) => {
        if (lit[y]?.[x]) seen.add(y * row.length + x);
        return seen.has(y * row.length + x) ? value : 0;
      }),
    );
    return { ...state, board };
  };
}

class LatePlayer {
  private readonly fingers: Fingers;
  /** The first tick for which no key has been set going. */
  private undecided = 0;

  constructor(
    private readonly plan: Plan,
    private readonly reflexes: Reflexes,
    private readonly tickMs: number,
    private readonly dice: Dice,
  ) {
    this.fingers = new Fingers(reflexes, tickMs, dice);
  }

  keysIn(tick: number, known: SnakeState): SnakeInput[] {
    const { plan, fingers } = this;
    if (!sameBoard(known.board, plan.stateAt(tick)?.board)) this.react(tick, known);
    plan.extend(this.undecided, tick + FORESIGHT);
    for (; this.undecided <= tick + LEAD_TICKS; this.undecided++) {
      const turn = plan.turnAt(this.undecided);
      const canWait = !!plan.stateAt(this.undecided - 1)?.snakes[0]?.forced;
      if (turn) fingers.press(turn, this.undecided, canWait);
    }
    return fingers.keysIn(tick);
  }

  /** Until the reaction time is over, the fingers carry on with the old plan. */
  private react(tick: number, known: SnakeState): void {
    const delay = Math.ceil(this.dice.between(...this.reflexes.reactionMs) / this.tickMs - 0.5);
    this.undecided = tick + delay;
    this.fingers.recall(this.undecided);
    const keys = range(delay).map((later) => this.fingers.keysIn(tick + later));
    this.plan.revise(tick, known, keys);
  }
}

/** The last state of one game. `seed` is for the bot's slips: the level has its own. */
export function playLate(
  settings: LevelSettings,
  judgement: Judgement,
  seed: number,
  reflexes: Reflexes = PERSON,
): SnakeState {
  const dice = new Dice(seed);
  const [know, rivalKeys] = [remembering(settings), realRivalKeys(settings)];
  const aversions = range(settings.width * settings.height).map(() =>
    dice.between(0, MAX_AVERSION),
  );
  const mind = { judgement, taste: { collects: [], aversions }, rivalKeys: guessedRivalKeys };
  let state = levelGame.start(settings, seed);
  const player = new LatePlayer(new Plan(mind, know(state)), reflexes, settings.tick, dice);
  for (let tick = 0; !state.outcome && state.elapsedMs < PATIENCE_MS; tick++) {
    state = levelGame.step(state, [...player.keysIn(tick, know(state)), ...rivalKeys(state)]).state;
  }
  return state;
}
