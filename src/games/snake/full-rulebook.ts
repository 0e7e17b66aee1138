/** The latest version of the rules, with every mechanic. */
import { MECHANICS } from './mechanics/all-mechanics';
import type { Rulebook } from './rulebook';
import { VERSION_1 } from './version-1';

export const FULL_RULEBOOK: Rulebook = { ...VERSION_1, mechanics: MECHANICS };
