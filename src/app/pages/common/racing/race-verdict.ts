/** Says what a race is about, and how it came out. */
import { exactTime } from '@app/shared/formatting/clock-time';
import { isolated } from '../sharing/sender';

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
    goal: { won: 'You made it, and the ghost did not!', lost: 'Only the ghost made it.' },
    score: {
      won: `You beat the ghost, ${own} to ${theirs}!`,
      tied: `You matched the ghost’s ${theirs}.`,
      lost: `The ghost wins, ${theirs} to ${own}.`,
    },
    time: {
      won: `You beat the ghost by ${seconds} s!`,
      tied: 'You matched the ghost’s time.',
      lost: `The ghost was ${seconds} s faster.`,
    },
  };
}

function challengeVerdicts(name: string, own: number, theirs: number, seconds: string): Verdicts {
  return {
    goal: {
      won: `You win! You made it, and ${name} did not.`,
      lost: `${name} wins, and was the only one to make it.`,
    },
    score: {
      won: `You beat ${name}, ${own} to ${theirs}!`,
      tied: `It’s a tie: you and ${name} both scored ${theirs}.`,
      lost: `${name} wins, ${theirs} to ${own}.`,
    },
    time: {
      won: `You beat ${name} by ${seconds} s!`,
      tied: `It’s a tie: you and ${name} took the same time.`,
      lost: `${name} wins by ${seconds} s.`,
    },
  };
}

/** With a `challenger`, it speaks of them and not of the ghost. */
export function raceVerdict(own: Finish, rival: Finish, challenger = ''): string {
  const { by, lead } = marginOf(own, rival);
  const figures = [
    own.score,
    rival.score,
    (Math.abs(lead) / 1000).toFixed(rival.isTimed ? 3 : 2),
  ] as const;
  const verdicts = challenger
    ? challengeVerdicts(isolated(challenger), ...figures)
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
      ? `The ghost finished in ${exactTime(wonInMs)}.`
      : `The ghost scored ${score}.`;
  }
  const name = isolated(challenger);
  if (wonInMs === null) return `${name} challenges you to beat a score of ${score}.`;
  return isTimed
    ? `${name} challenges you to beat a time of ${exactTime(wonInMs)}.`
    : `${name} challenges you to beat a win with a score of ${score} in ${exactTime(wonInMs)}.`;
}
