/** Lets a mechanic tell computer players that some cells will never open, or are open now. */
import type { Forecast } from '../../core/forecast';

/** Gives every cell whose value passes a test the same opening time. Empty cells are passed over. */
export function withOpeningTime(
  forecast: Forecast,
  test: (value: number) => boolean,
  move: number,
): Forecast {
  const opensAt = forecast.opensAt.slice();
  let cell = 0;
  for (const row of forecast.view.board) {
    for (const value of row) {
      if (value !== 0 && test(value)) opensAt[cell] = move;
      cell++;
    }
  }
  return { ...forecast, opensAt };
}
