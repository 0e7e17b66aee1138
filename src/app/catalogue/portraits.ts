/** Finds the painter of a replay's shared pictures. Each is loaded only when it is asked for. */
import type { PortraitPainter } from '@app/screens/portraits/portrait';
import type { Replay } from '@engine/replay/replay';

type Painters = Readonly<Partial<Record<string, () => Promise<PortraitPainter>>>>;

const snake = async (): Promise<PortraitPainter> =>
  (await import('@app/screens/snake/portrait/snake-portrait')).snakePortrait;

/** By the `id` of a game's rules. */
const BY_RULES: Painters = {
  snake,
  'snake-level': snake,
  glide: async () => (await import('@app/screens/glide/drawing/glide-portrait')).glidePortrait,
  breaker: async () =>
    (await import('@app/screens/breaker/drawing/breaker-portrait')).breakerPortrait,
  stacker: async () => (await import('@app/screens/stacker/stacker-portrait')).stackerPortrait,
  escape: async () => (await import('@app/screens/escape/escape-portrait')).escapePortrait,
};

/** The modes that do not look like the others under their rules. */
const BY_MODE: Painters = {
  retro: async () => (await import('@app/screens/snake/portrait/retro-portrait')).retroPortrait,
  coins: async () => (await import('@app/screens/snake/portrait/snake-portrait')).coinsPortrait,
};

export async function portraitPainterOf({ address, rules }: Replay): Promise<PortraitPainter> {
  const load = BY_MODE[address.mode] ?? BY_RULES[rules.game];
  if (!load) throw new Error(`The game “${rules.game}” has no portrait.`);
  return load();
}
