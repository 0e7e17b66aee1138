/** Carries out the player's inputs: moving the paddle, launching, and switching gifts. */
import { applyRules, quietly } from '@engine/pipeline';
import { positionOf } from './ball';
import type { BreakerInput, BreakerState, BreakerStep, Side } from './model';
import { withPaddle } from './paddle';

const KEYBOARD_SPEED: Readonly<Record<Side, number>> = { left: -6, right: 6 };

export function applyInputs(state: BreakerState, inputs: readonly BreakerInput[]): BreakerStep {
  const rules = inputs.map((input) => (current: BreakerState) => applyInput(current, input));
  const applied = applyRules(rules, state);
  // An arrow that was pressed and released within one tick still moves the paddle once.
  const pressed = inputs.flatMap((input) => (input.type === 'press' ? [input.side] : []));
  const side = applied.state.held.at(-1) ?? pressed.at(-1);
  if (!side) return applied;
  const x = applied.state.paddle.x + KEYBOARD_SPEED[side];
  return { ...applied, state: withPaddle(applied.state, { x }) };
}

/** Moving the mouse, releasing a key or switching gifts does not start the game. */
export function beginsPlay({ type }: BreakerInput): boolean {
  return type === 'launch' || type === 'press';
}

/** Only the latest aim of a tick is kept, however fast the mouse reports. */
export function enqueueInput(
  waiting: readonly BreakerInput[],
  input: BreakerInput,
): readonly BreakerInput[] {
  const earlierAim = input.type === 'aim' ? waiting.findIndex(({ type }) => type === 'aim') : -1;
  return earlierAim < 0 ? [...waiting, input] : waiting.with(earlierAim, input);
}

function applyInput(state: BreakerState, input: BreakerInput): BreakerStep {
  switch (input.type) {
    case 'aim':
      return quietly(withPaddle(state, { x: input.x }));
    case 'press':
      return quietly({ ...state, held: [...heldWithout(state, input.side), input.side] });
    case 'release':
      return quietly({ ...state, held: heldWithout(state, input.side) });
    case 'launch':
      return launch(state);
    case 'toggleGifts':
      return toggleGifts(state);
  }
}

function heldWithout({ held }: BreakerState, side: Side): Side[] {
  return held.filter((other) => other !== side);
}

function launch(state: BreakerState): BreakerStep {
  const resting = state.balls.filter(({ perch }) => perch !== null);
  const balls = state.balls.map((ball) => ({ ...ball, perch: null }));
  return {
    state: { ...state, balls, isServing: false },
    events: resting.map((ball) => ({ name: 'launched', at: positionOf(ball) })),
  };
}

function toggleGifts(state: BreakerState): BreakerStep {
  const giftsOn = !state.giftsOn;
  return { state: { ...state, giftsOn, gifts: [] }, events: [{ name: 'giftsToggled', giftsOn }] };
}
