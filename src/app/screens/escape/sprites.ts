/**
 * Escape's art, as SVG shapes in a box of 40 by 40. Each figure is two pictures: a silhouette, which
 * is filled with a colour of the theme, and details, which are laid over it.
 */

export const SPRITE_BOX = 40;

const DARK = 'rgb(16,20,24)';

export const SPRITES = {
  // A floor plate has only light and shade: a bevel, and a rivet in each corner.
  plate: `<g fill='none'><path d='M0 0h40v40H0z' stroke='black' stroke-width='1.6' opacity='.2'/><path d='M1.5 38V1.5H38' stroke='white' opacity='.08'/><path d='M5 5h.1M35 5h.1M5 35h.1M35 35h.1' stroke='gray' stroke-width='1.8' opacity='.35'/></g>`,
  hero: `<circle cx='20' cy='14.5' r='11.5'/><path d='M15 23h10v8H15zM14 26l-6 3m18-3 6 3M16.5 31v4.5m7-4.5v4.5' stroke='black' stroke-width='4.5'/>`,
  'hero-details': `<path d='M12 18.5h.6m14.8 0h.6' stroke='rgb(255,130,150)' stroke-width='3' opacity='.75'/><g fill='white'><ellipse cx='15.5' cy='13' rx='3.6' ry='4.2'/><ellipse cx='24.5' cy='13' rx='3.6' ry='4.2'/></g><g fill='none' stroke='${DARK}'><path d='M16 13v.8m8-.8v.8' stroke-width='3.6'/><path d='M16.5 20q3.5 2.6 7 0' stroke-width='1.5'/><path d='M13.5 30.5h13' stroke-width='2' stroke-linecap='butt' opacity='.35'/></g>`,
  'fallen-details': `<path d='m13 10.5 5 5m0-5-5 5m9-5 5 5m0-5-5 5M16.5 22q3.5-3 7 0' fill='none' stroke='${DARK}' stroke-width='2'/>`,
  robot: `<circle cx='20' cy='4' r='2.4'/><path d='M19 5h2v5h-2zM14 25h12v6H14z'/><rect x='7' y='9' width='26' height='18' rx='3'/><rect x='3.5' y='14' width='33' height='8' rx='1.5'/><rect x='7' y='29.5' width='26' height='8' rx='4'/>`,
  'robot-details': `<rect x='9.5' y='12' width='21' height='8.5' rx='2' fill='${DARK}'/><path d='m12 13.8 6.3 2.2v2.6H12zm16 0-6.3 2.2v2.6H28z' fill='rgb(255,240,160)'/><circle cx='20' cy='4' r='1.5' fill='rgb(255,240,160)'/><g stroke='${DARK}'><path d='M14 23v1.6m4-1.6v1.6m4-1.6v1.6m4-1.6v1.6' stroke-width='1.4'/><path d='M11.5 33.5h.1m5.6 0h.1m5.5 0h.1m5.6 0h.1' stroke-width='3.6'/><path d='M5.2 15v6m29.6-6v6' stroke-width='3' opacity='.3'/></g>`,
  garbage: `<path d='m2 37 4-10 4-2 1-7 6-1 4-6 8 6-1 5 6 3 4 12z'/><path d='m13 18-4-7m21 12 4-6' stroke='black' stroke-width='2'/><circle cx='8.5' cy='10' r='2.2'/>`,
  'garbage-details': `<path d='m17 17 4-6 8 6-4 6zM6 27l4-2 6 4-3 4z' fill='white' opacity='.3'/><g fill='none' stroke='${DARK}' opacity='.7'><path d='m10 25 6 4-3 8m4-20 8 6 3-1M16 29l4-5M20.5 15.5l3 3m0-3-3 3' stroke-width='1.3'/><circle cx='26' cy='31' r='2.2' stroke-width='1.8'/><circle cx='26' cy='31' r='4' stroke-width='2' stroke-dasharray='1.6 1.54' stroke-linecap='butt'/></g>`,
};
