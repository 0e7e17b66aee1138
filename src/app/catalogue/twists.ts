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
  twist($localize`Feast`, 'food', '5'),
  twist($localize`:mechanic|:Stars`, 'bonus', 'timed'),
  twist($localize`Portals`, 'portals'),
  twist($localize`Poison`, 'poison'),
  twist($localize`Flying food`, 'flying'),
  twist($localize`Shy food`, 'shy'),
  twist($localize`Magnet`, 'magnet'),
  twist($localize`:mechanic|:Shells`, 'shells'),
  twist($localize`:mechanic|:Locks`, 'locks'),
  twist($localize`Crates`, 'crates'),
  twist($localize`:mechanic|:Powers`, 'powers'),
  twist($localize`No edges`, 'edges', 'wrap'),
  twist($localize`Maze`, 'maze', 'rooms'),
  twist($localize`Bricks`, 'bricks', 'food'),
  twist($localize`:mechanic|:Arrows`, 'arrows'),
  twist($localize`Tunnels`, 'tunnels', '2'),
  twist($localize`Ice`, 'ice'),
  twist($localize`Gates`, 'gates'),
  twist($localize`Mines`, 'mines'),
  twist($localize`Beetles`, 'patrols', '3'),
  twist($localize`:mechanic|:Shrink`, 'shrink'),
  twist($localize`:mechanic|:Dark`, 'dark'),
  twist($localize`Big meals`, 'growth', '3'),
  twist($localize`Soft crash`, 'crash=stop'),
  twist($localize`:mechanic|:Flip`, 'flip'),
  twist($localize`:mechanic|:Twin`, 'mirror'),
  twist($localize`Beads`, 'gaps'),
  twist($localize`Stone skin`, 'shed'),
  twist($localize`:mechanic|:Trail`, 'trail'),
  twist($localize`:mechanic|:Snip`, 'crash=cut'),
  twist($localize`No crash`, 'crash=pass'),
  twist($localize`Lives`, 'lives', '3'),
  twist($localize`:mechanic|:Speed up`, 'accelerate'),
  twist($localize`Finish line`, 'goal', '20'),
  twist($localize`Time limit`, 'seconds', '60'),
  twist($localize`Step by step`, 'turnbased'),
];
