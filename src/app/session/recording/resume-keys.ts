/** The keys under which a request's unfinished run is stored and found. */
import { resumeKeyOf } from '@app/data/runs/recorded-run';
import type { PlayRequest } from '../session-request';

/** A run is stored under the first. The other is that of a race in version 1, which named no ghost. */
export function resumeKeysOf(request: PlayRequest): readonly [string, ...string[]] {
  const key = resumeKeyOf(request.kind, request.normalisedAddress);
  return request.kind === 'race' ? [`${key}#${request.ghostId}`, key] : [key];
}
