/** Says what a race is about, and how it came out. */
import { exactTime } from '@app/shared/formatting/clock-time';
import { formatDecimal } from '@app/shared/formatting/numbers';
import { isolate } from '@app/shared/language/isolate';

export interface Finish {
  readonly score: number;
  /** How long a run took to reach its goal, or null if it reached none. */
  readonly wonInMs: number | null;
  /** That it raced the clock, so that points do not count at the goal. */
  readonly isTimed?: boolean;
}

/** What decided a race, and the player's lead in it. */
interface Margin {
  readonly by: 'goal' | 'score' | 'time';
  readonly lead: number;
}

/** For each thing that decides: the sentences for a win, a tie and a loss. */
type Verdicts = Readonly<Record<Margin['by'], { won: string; tied?: string; lost: string }>>;

/** Reaching a goal counts for more than points. Between equal scores that both did, time decides. */
function marginOf(own: Finish, rival: Finish): Margin {
  const byScore: Margin = { by: 'score', lead: own.score - rival.score };
  if (own.wonInMs === null) return rival.wonInMs === null ? byScore : { by: 'goal', lead: -1 };
  if (rival.wonInMs === null) return { by: 'goal', lead: 1 };
  const lead = rival.wonInMs - own.wonInMs;
  return rival.isTimed || (byScore.lead === 0 && lead !== 0) ? { by: 'time', lead } : byScore;
}

function ghostVerdicts(own: number, theirs: number, seconds: string): Verdicts {
  return {
    goal: {
      won: $localize`You made it, and the ghost did not!`,
      lost: $localize`Only the ghost made it.`,
    },
    score: {
      won: $localize`You beat the ghost, ${own}:own: to ${theirs}:theirs:!`,
      tied: $localize`You matched the ghost’s ${theirs}:theirs:.`,
      lost: $localize`The ghost wins, ${theirs}:theirs: to ${own}:own:.`,
    },
    time: {
      won: $localize`You beat the ghost by ${seconds}:seconds: s!`,
      tied: $localize`You matched the ghost’s time.`,
      lost: $localize`The ghost was ${seconds}:seconds: s faster.`,
    },
  };
}

function challengeVerdicts(name: string, own: number, theirs: number, seconds: string): Verdicts {
  return {
    goal: {
      won: $localize`You win! You made it, and ${name}:name: did not.`,
      lost: $localize`${name}:name: wins, and was the only one to make it.`,
    },
    score: {
      won: $localize`You beat ${name}:name:, ${own}:own: to ${theirs}:theirs:!`,
      tied: $localize`It’s a tie: you and ${name}:name: both scored ${theirs}:theirs:.`,
      lost: $localize`${name}:name: wins, ${theirs}:theirs: to ${own}:own:.`,
    },
    time: {
      won: $localize`You beat ${name}:name: by ${seconds}:seconds: s!`,
      tied: $localize`It’s a tie: you and ${name}:name: took the same time.`,
      lost: $localize`${name}:name: wins by ${seconds}:seconds: s.`,
    },
  };
}

/** With a `challenger`, it speaks of them and not of the ghost. */
export function raceVerdict(own: Finish, rival: Finish, challenger = ''): string {
  const { by, lead } = marginOf(own, rival);
  const figures = [
    own.score,
    rival.score,
    formatDecimal(Math.abs(lead) / 1000, rival.isTimed ? 3 : 2),
  ] as const;
  const verdicts = challenger
    ? challengeVerdicts(isolate(challenger), ...figures)
    : ghostVerdicts(...figures);
  const { won, tied = '', lost } = verdicts[by];
  if (lead === 0) return tied;
  return lead > 0 ? won : lost;
}

/** Whether the verdict is a win. */
export function beats(own: Finish, rival: Finish): boolean {
  return marginOf(own, rival).lead > 0;
}

/** What there is to beat, as a sentence. */
export function raceTarget({ score, wonInMs, isTimed }: Finish, challenger = ''): string {
  if (!challenger) {
    return isTimed && wonInMs !== null
      ? $localize`The ghost finished in ${exactTime(wonInMs)}:time:.`
      : $localize`The ghost scored ${score}:score:.`;
  }
  const name = isolate(challenger);
  if (wonInMs === null)
    return $localize`${name}:name: challenges you to beat a score of ${score}:score:.`;
  return isTimed
    ? $localize`${name}:name: challenges you to beat a time of ${exactTime(wonInMs)}:time:.`
    : $localize`${name}:name: challenges you to beat a win with a score of ${score}:score: in ${exactTime(wonInMs)}:time:.`;
}
