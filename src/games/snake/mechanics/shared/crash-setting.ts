/** What a crash does. Each value after the first is a mechanic of its own. */
import { choice } from '../../core/setting';

export const CRASH = choice('crash', ['die', 'stop', 'cut', 'pass']);
