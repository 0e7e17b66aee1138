/** One address for each game's stage, for tests that must hold in every game. */
export const EVERY_GAME = [
  'classic?speed=fast&seed=7',
  'retro?seed=7',
  'coins?seed=7',
  'siege?seed=7',
  'glide?speed=fast&seed=7',
  'glide?players=2&seed=7',
  'custom?maze=rooms&seed=7',
  'breaker?seed=1',
  'stacker?seed=7',
  'escape?seed=7',
];
