/** Version 1 of Snake's rules, without mechanics. Recorded runs depend on every stage of it. */
import { clearBoard, placeSnakes, stock } from './core/layout';
import type { Rulebook } from './rulebook';
import { eat } from './tick-stages/eat';
import { judge } from './tick-stages/judge';
import { move } from './tick-stages/move';
import { restock } from './tick-stages/restock';
import { steer } from './tick-stages/steer';
import { passTime } from './tick-stages/time';

export const VERSION_1: Rulebook = {
  version: 1,
  stages: { clearBoard, placeSnakes, stock, steer, move, eat, restock, judge, passTime },
  mechanics: [],
};
