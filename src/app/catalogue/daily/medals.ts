/** The three medals of a day, and what a score earns. */

export type Medal = 'bronze' | 'silver' | 'gold';

export interface Target {
  readonly medal: Medal;
  readonly points: number;
}

/** From bronze to gold. Medals are worked out from stored scores, so these shares must not change. */
export function targetsFor(gold: number): readonly Target[] {
  return [
    { medal: 'bronze', points: Math.ceil(gold / 5) },
    { medal: 'silver', points: Math.ceil((gold * 11) / 20) },
    { medal: 'gold', points: gold },
  ];
}

/** The best medal that a score earns. */
export function medalFor(targets: readonly Target[], score: number): Medal | undefined {
  return targets.findLast(({ points }) => score >= points)?.medal;
}

/** The lowest target that a score has not reached. */
export function nextTarget(targets: readonly Target[], score: number): Target | undefined {
  return targets.find(({ points }) => score < points);
}
