/** Works out what one frame of a person's game adds to the lifetime figures. */
import type { CountName, Figures, PeakName } from '@app/data/progress/figures';
import { NO_FIGURES, totalOf } from '@app/data/progress/figures';
import type { ArcadeEvent } from '@app/game/arcade-event';
import type { Screen } from '@app/game/screen';
import { mechanicsOf } from '@app/screens/snake/mechanics/in-play';
import type { SessionRequest } from '@app/session/session-request';
import { contestOf, isPerson, isWonByPerson } from '@app/session/session-request';
import type { Frame } from '@engine/runtime/protocol';
import type { BreakerView } from '@games/breaker/model';
import { SAFE_JUMPS } from '@games/escape/levels';
import type { EscapeView } from '@games/escape/types';
import { idOf } from '@games/snake/core/mechanic';
import type { BaseSettings } from '@games/snake/core/settings';
import type { SnakeTypes, SnakeView } from '@games/snake/core/state';
import { CLASSIC_TICKS } from '@games/snake/presets';

/** A mix with this many mechanics is a rich one. */
export const RICH_MIX = 5;
/** A ghost that scored less is no rival. */
export const WORTHY_GHOST = 10;

export interface Step {
  readonly request: SessionRequest;
  readonly frame: Frame;
  /** The time played since the frame before. */
  readonly ms: number;
  /** The run's highest score before this frame. */
  readonly topScore: number;
}

/** The key under which a game's figures are kept. */
export function gameOf(request: SessionRequest): string {
  const { mode } = request.address;
  return mode === 'custom' && contestOf(request) ? 'daily' : mode;
}

/** The highest score of a person. */
export function scoreOf(request: SessionRequest, { status }: Frame): number {
  return Math.max(0, ...status.scores.filter((_, player) => isPerson(request, player)));
}

export function figuresOf(step: Step): Figures {
  const { request, frame, ms } = step;
  const events = frame.events as readonly ArcadeEvent[];
  return totalOf([
    { counts: { ms }, peaks: { score: scoreOf(request, frame) } },
    ...events.flatMap((event) => ofEvent(event, step)),
    ...(OF_GAME[frame.rules.game]?.(step) ?? []),
  ]);
}

function count(name: CountName, amount = 1): Figures {
  return { ...NO_FIGURES, counts: { [name]: amount } };
}

function peak(name: PeakName, value: number): Figures {
  return { ...NO_FIGURES, peaks: { [name]: value } };
}

function ofEvent(event: ArcadeEvent, step: Step): Figures[] {
  switch (event.name) {
    case 'tick':
      return event.tick === 1 ? [count('games')] : [];
    case 'foodEaten':
      return isNewMeal(event.player, step) ? [count('foods')] : [];
    case 'bonusEaten':
      return isNewMeal(event.player, step) ? [count('bonuses')] : [];
    case 'levelWon':
    case 'levelCleared':
      return [count('levelsWon')];
    case 'brickBroken':
      return [count('bricks')];
    case 'linesCleared':
      return [
        count('lines', event.lines),
        peak('linesAtOnce', event.lines),
        ...(event.isTSpin ? [count('tSpinClears')] : []),
      ];
    case 'gameOver':
      return ofEnding(step);
    default:
      return [];
  }
}

/** Where moves can be undone, only a meal that takes the run to a new high is a new one. */
function isNewMeal(player: number, { request, frame, topScore }: Step): boolean {
  const canUndo = !!(frame.view as Partial<SnakeView>).turnBased;
  return isPerson(request, player) && (!canUndo || scoreOf(request, frame) > topScore);
}

function ofEnding({ request, frame }: Step): Figures[] {
  const { scores, outcome } = frame.status;
  const hasBots = scores.some((_, player) => !isPerson(request, player));
  if (hasBots && isWonByPerson(request, outcome)) {
    const { strength } = request.screen.settings as Partial<BaseSettings>;
    return [count('botWins'), ...(strength === 'hard' ? [count('hardBotWins')] : [])];
  }
  const rival = request.kind === 'race' ? request.rival : undefined;
  return rival && rival.score >= WORTHY_GHOST && rival.isBeatenBy(frame)
    ? [count('ghostsBeaten')]
    : [];
}

function ofSnake({ request, frame }: Step): Figures[] {
  const { snakes } = frame.view as SnakeView;
  const own = snakes.filter(({ owner }) => isPerson(request, owner));
  const scorePeaks = scorePeaksIn(gameOf(request), request.screen as Screen<SnakeTypes>);
  const score = scoreOf(request, frame);
  return [
    ...own.map(({ length }) => peak('length', length)),
    { ...NO_FIGURES, peaks: Object.fromEntries(scorePeaks.map((name) => [name, score])) },
  ];
}

/** The further peaks that a score counts for, by what it was earned with. */
function scorePeaksIn(game: string, screen: Screen<SnakeTypes>): PeakName[] {
  if (game === 'classic') {
    const { tick } = screen.settings;
    if (tick <= CLASSIC_TICKS.insane) return ['briskScore', 'insaneScore'];
    return tick <= CLASSIC_TICKS.normal ? ['briskScore'] : [];
  }
  if (game !== 'custom') return [];
  const names = mechanicsOf(screen).map(({ rules }): PeakName => `scoreWith:${idOf(rules)}`);
  return names.length >= RICH_MIX ? [...names, 'richMixScore'] : names;
}

function ofBreaker({ frame }: Step): Figures[] {
  return [peak('balls', (frame.view as BreakerView).balls.length)];
}

function ofEscape({ frame }: Step): Figures[] {
  const events = frame.events as readonly ArcadeEvent[];
  const robots = events.reduce(
    (sum, event) => sum + (event.name === 'robotsCrashed' ? event.count : 0),
    0,
  );
  const isWon = events.some(({ name }) => name === 'levelWon');
  const hasJumped = (frame.view as EscapeView).safeJumps < SAFE_JUMPS;
  return [
    count('robots', robots),
    peak('robotsAtOnce', robots),
    ...(isWon && !hasJumped ? [count('jumplessLevels')] : []),
  ];
}

/** What only one game's view can tell, by the id of its rules. */
const OF_GAME: Readonly<Partial<Record<string, (step: Step) => Figures[]>>> = {
  snake: ofSnake,
  'snake-level': ofSnake,
  breaker: ofBreaker,
  escape: ofEscape,
};
