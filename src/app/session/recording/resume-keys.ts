/** The keys under which a request's unfinished run is stored and found. */
import { resumeKeyOf } from '@app/data/runs/recorded-run';
import type { PlayRequest } from '../session-request';

/** The first is the key to store under. A race also looks under its version 1 key, which has no ghost. */
export function resumeKeysOf(request: PlayRequest): readonly [string, ...string[]] {
  const key = resumeKeyOf(request.kind, request.normalisedAddress);
  return request.kind === 'race' ? [`${key}#${request.ghostId}`, key] : [key];
}
