/** What the viewer says of a run: how it ended, and what else sets it apart. */
import type { Day } from '@app/data/results/day';
import { spokenScores } from '@app/game/verdict';
import { causeOf, headlineOf } from '@app/session/session-words';
import { longDate } from '../common/daily/day-words';
import type { VerifiedReplay } from '../common/verification/verification.service';

function endingOf({ request, summary }: VerifiedReplay): string {
  const { outcome, scores } = summary.status;
  if (!outcome) return $localize`This run was left before its end.`;
  return request.screen.players
    ? $localize`${headlineOf(request, outcome)}:headline: ${spokenScores(request.screen, scores)}:scores:.`
    : causeOf(request, outcome);
}

export function storyOf(verified: VerifiedReplay, challengeDay: Day | null): string {
  return [
    endingOf(verified),
    challengeDay !== null &&
      $localize`It is the daily challenge of ${longDate(challengeDay)}:date:.`,
    !verified.summary.hasLatestRules && $localize`It was played under earlier rules.`,
  ]
    .filter(Boolean)
    .join(' ');
}
