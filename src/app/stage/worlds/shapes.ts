/** The pieces of SVG from which worlds are drawn. */

/** A place, and a scale. */
export type Spot = readonly [x: number, y: number, scale?: number];

export function svgOf(width: number, height: number, shapes: string): string {
  return `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 ${width} ${height}' width='${width}' height='${height}' stroke-linecap='round' stroke-linejoin='round'>${shapes}</svg>`;
}

export function fill(colour: string, path: string, opacity = 1): string {
  return `<path fill='${colour}' d='${path}' opacity='${opacity}'/>`;
}

export function line(colour: string, width: number, path: string, opacity = 1): string {
  return `<path fill='none' stroke='${colour}' stroke-width='${width}' d='${path}' opacity='${opacity}'/>`;
}

export function disc(colour: string, x: number, y: number, radius: number, opacity = 1): string {
  return `<circle fill='${colour}' cx='${x}' cy='${y}' r='${radius}' opacity='${opacity}'/>`;
}

/** A copy of some shapes at each spot. */
export function at(shapes: string, ...spots: Spot[]): string {
  return spots
    .map(([x, y, scale = 1]) => `<g transform='translate(${x} ${y})scale(${scale})'>${shapes}</g>`)
    .join('');
}

/** Strews copies over the sky, in steps that leave no clumps. */
export function strewn(shapes: string, count: number): string {
  const spotOf = (_: unknown, index: number): Spot => [
    20 + ((index * 574) % 761),
    14 + ((index * 211) % 370),
    (5 + ((index * 3) % 7)) / 10,
  ];
  return at(shapes, ...Array.from({ length: count }, spotOf));
}

/** Every other cell of a ground that is eight cells wide. */
export function chequers(colour: string): string {
  const stripes = [0, 20, 40, 60].map((from) => `M${from} 0h10v80h-10zM0 ${from}h80v10H0z`);
  return `<path fill='${colour}' fill-rule='evenodd' shape-rendering='crispEdges' d='${stripes.join('')}'/>`;
}

export function sparkle(colour: string, opacity = 1): string {
  return fill(colour, 'M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5', opacity);
}

export function flower(petals: string, heart: string): string {
  return line(petals, 7, 'M0-5v0M5-1v0M3 4v0M-3 4v0M-5-1v0') + disc(heart, 0, 0, 3);
}

/** Clouds and the sun by day, and stars and the moon by night. */
export function openSky({ glow }: { readonly glow: string }, isNight: boolean): string {
  const cloud = fill(
    '#fff',
    'M0 0a16 16 0 0 1 4-31a25 25 0 0 1 46-10a19 19 0 0 1 29 12a15 15 0 0 1 1 29z',
    0.8,
  );
  const halo = disc(glow, 560, 50, 62, 0.2) + disc(glow, 560, 50, 46, 0.3);
  return isNight
    ? strewn(sparkle('#fff', 0.5), 44) +
        halo +
        fill(glow, 'M560 20a30 30 0 1 0 29 38a25 25 0 0 1-29-38')
    : halo +
        disc(glow, 560, 50, 31) +
        at(
          cloud,
          [30, 150],
          [200, 56, 0.8],
          [380, 190, 1.2],
          [660, 84],
          [640, 300, 0.7],
          [150, 330, 0.8],
        );
}
