/** The name that a link or a file says it is from. Anybody can write any name there. */
import { nameProblem } from '@app/data/leaderboard/names';
import type { Query } from '@app/shared/address/param';
import { withoutDirectionControls } from '@app/shared/language/isolate';
import { SENDER } from './replay-link';

/** Empty if there is none, or none that a player could have typed. */
export function senderIn(query: Query): string {
  const name = withoutDirectionControls(query[SENDER] ?? '').trim();
  return nameProblem(name) === undefined ? name : '';
}
