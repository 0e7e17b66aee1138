/** Carries out the player's inputs: moving the paddle, launching, and switching gifts. */
import { applyRules, quietly } from '@engine/pipeline';
import { placeOf } from './ball';
import type { BreakerInput, BreakerState, BreakerStep, Side } from './model';
import { withPaddle } from './paddle';

const ARROW_STEP: Readonly<Record<Side, number>> = { left: -6, right: 6 };

export function obeyInputs(state: BreakerState, inputs: readonly BreakerInput[]): BreakerStep {
  const rules = inputs.map((input) => (current: BreakerState) => obey(current, input));
  const obeyed = applyRules(rules, state);
  // An arrow that was pressed and released within one tick still moves the paddle once.
  const pressed = inputs.flatMap((input) => (input.type === 'press' ? [input.side] : []));
  const side = obeyed.state.held.at(-1) ?? pressed.at(-1);
  if (!side) return obeyed;
  const x = obeyed.state.paddle.x + ARROW_STEP[side];
  return { ...obeyed, state: withPaddle(obeyed.state, { x }) };
}

/** Only the latest aim of a tick is kept, however fast the mouse reports. */
export function enqueueInput(
  waiting: readonly BreakerInput[],
  input: BreakerInput,
): readonly BreakerInput[] {
  const earlierAim = input.type === 'aim' ? waiting.findIndex(({ type }) => type === 'aim') : -1;
  return earlierAim < 0 ? [...waiting, input] : waiting.with(earlierAim, input);
}

function obey(state: BreakerState, input: BreakerInput): BreakerStep {
  switch (input.type) {
    case 'aim':
      return quietly(withPaddle(state, { x: input.x }));
    case 'press':
      return quietly({ ...state, held: [...heldBesides(state, input.side), input.side] });
    case 'release':
      return quietly({ ...state, held: heldBesides(state, input.side) });
    case 'launch':
      return launch(state);
    case 'toggleGifts':
      return toggleGifts(state);
  }
}

function heldBesides({ held }: BreakerState, side: Side): Side[] {
  return held.filter((other) => other !== side);
}

function launch(state: BreakerState): BreakerStep {
  const resting = state.balls.filter(({ perch }) => perch !== null);
  const balls = state.balls.map((ball) => ({ ...ball, perch: null }));
  return {
    state: { ...state, balls, isServing: false },
    events: resting.map((ball) => ({ name: 'launched', at: placeOf(ball) })),
  };
}

function toggleGifts(state: BreakerState): BreakerStep {
  const giftsOn = !state.giftsOn;
  return { state: { ...state, giftsOn, gifts: [] }, events: [{ name: 'giftsToggled', giftsOn }] };
}
