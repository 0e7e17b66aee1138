/** Arithmetic on colours written as `#rrggbb`, which is how skins and themes give them. */
import { itemAt } from '@engine/lists';

const FULL = 255;

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function colourOf(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** So much of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colourOf(
    channelsOf(from).map((channel, at) => channel + (itemAt(target, at) - channel) * share),
  );
}

/** A darker and richer shade. Mixing with black would only make it grey. */
export function deepen(colour: string, amount: number): string {
  const channels = channelsOf(colour);
  const strongest = Math.max(1, ...channels);
  return colourOf(
    channels.map((channel) => channel * (1 - amount) * (channel / strongest) ** (3 * amount)),
  );
}

/** The colour at a share of a gradient with evenly spaced stops. */
export function colourAlong(stops: readonly string[], share: number): string {
  const place = share * (stops.length - 1);
  return mix(itemAt(stops, Math.floor(place)), itemAt(stops, Math.ceil(place)), place % 1);
}

/** The most transparent colour that looks like `wanted` when it is laid over `base`. */
export function glaze(base: string, wanted: string): string {
  const [under, over] = [channelsOf(base), channelsOf(wanted)];
  const pairs = under.map((from, index) => ({ from, gap: itemAt(over, index) - from }));
  const needs = pairs.map(({ from, gap }) => gap && gap / (gap > 0 ? FULL - from : -from));
  const opacity = Math.max(1 / FULL, ...needs);
  return `rgb(${pairs.map(({ from, gap }) => Math.round(from + gap / opacity)).join(' ')} / ${opacity})`;
}

export function isLight(colour: string): boolean {
  return channelsOf(colour).reduce((sum, channel) => sum + channel) > 1.5 * FULL;
}
