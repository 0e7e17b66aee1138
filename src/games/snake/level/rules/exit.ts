/** The exit: a floor that wins the level once it is open. */
import { floorKind } from '../../core/floor';
import type { Thing } from '../../core/things';

export const SHUT_EXIT: Thing = { cell: floorKind(17), isOnlyAMark: true, glows: true };
export const OPEN_EXIT: Thing = { cell: floorKind(18), isOnlyAMark: true, glows: true };
