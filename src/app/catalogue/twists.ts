/**
 * Each mechanic as a game by itself. The names are repeated here so that the menu loads no mechanic,
 * and a spec keeps them in step.
 */

export interface Twist {
  /** The mechanic's id. */
  readonly id: string;
  readonly name: string;
  /** The one parameter of its custom game, such as `maze=rooms`. */
  readonly search: string;
}

function twist(name: string, id: string, usual = '1'): Twist {
  return { id, name, search: id.includes('=') ? id : `${id}=${usual}` };
}

export const TWISTS: readonly Twist[] = [
  twist('Feast', 'food', '5'),
  twist('Stars', 'bonus', 'timed'),
  twist('Portals', 'portals'),
  twist('Poison', 'poison'),
  twist('Flying food', 'flying'),
  twist('Shy food', 'shy'),
  twist('Magnet', 'magnet'),
  twist('Shells', 'shells'),
  twist('Locks', 'locks'),
  twist('Crates', 'crates'),
  twist('Powers', 'powers'),
  twist('No edges', 'edges', 'wrap'),
  twist('Maze', 'maze', 'rooms'),
  twist('Bricks', 'bricks', 'food'),
  twist('Arrows', 'arrows'),
  twist('Tunnels', 'tunnels', '2'),
  twist('Ice', 'ice'),
  twist('Gates', 'gates'),
  twist('Mines', 'mines'),
  twist('Beetles', 'patrols', '3'),
  twist('Shrink', 'shrink'),
  twist('Dark', 'dark'),
  twist('Big meals', 'growth', '3'),
  twist('Soft crash', 'crash=stop'),
  twist('Flip', 'flip'),
  twist('Twin', 'mirror'),
  twist('Beads', 'gaps'),
  twist('Stone skin', 'shed'),
  twist('Trail', 'trail'),
  twist('Snip', 'crash=cut'),
  twist('No crash', 'crash=pass'),
  twist('Lives', 'lives', '3'),
  twist('Speed up', 'accelerate'),
  twist('Finish line', 'goal', '20'),
  twist('Time limit', 'seconds', '60'),
  twist('Step by step', 'turnbased'),
];
