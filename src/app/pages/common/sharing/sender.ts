/** The name that a link or a file says it is from. Anybody can write any name there. */
import { nameProblem } from '@app/data/leaderboard/names';
import type { Query } from '@app/shared/address/param';
import { SENDER } from './replay-link';

/** These could turn round the sentence that a name stands in. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

/** Empty if there is none, or none that a player could have typed. */
export function senderIn(query: Query): string {
  const name = (query[SENDER] ?? '').replace(DIRECTION_CONTROLS, '').trim();
  return nameProblem(name) === undefined ? name : '';
}

/** A name for use in a sentence, whose order it then leaves alone in any script. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
