import { DAILY_TITLE } from '@app/data/runs/run-save';
import { contestOf, type SessionRequest } from '../session-request';

/**
 * What a run is stored under, the same in every language: what its address cannot tell, or else its
 * mode, since earlier releases refuse a run with no title. `titleOfRun` puts it in words.
 */
export function storedTitleOf(request: SessionRequest): string {
  if (contestOf(request)) return DAILY_TITLE;
  return request.kind === 'adventure' ? request.levelId : request.address.mode;
}
