/** Cuts a part out of a snake's figure. */
import type { Figure, Span } from '../../../../snake-art/painters/figure';

/** The body between two distances from the head, with the widths and colours that it has there. */
export function stretchOf<Whole extends Figure>(figure: Whole, [from, to]: Span): Whole {
  const runs = figure.runs
    .map((run) => run.filter(({ along }) => along >= from && along <= to))
    .filter((run) => run.length > 1);
  return { ...figure, runs, underlaid: undefined };
}
