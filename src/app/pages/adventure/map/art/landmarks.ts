/** What stands beside the road, in daylight. Each has its foot at the origin, and is up to 100 wide. */
import { at, disc, fill, flower, line, sparkle } from '@app/stage/worlds/shapes';

function oval(colour: string, x: number, y: number, radius: number, opacity = 1): string {
  return `<ellipse fill='${colour}' cx='${x}' cy='${y}' rx='${radius}' ry='${radius * 0.4}' opacity='${opacity}'/>`;
}

function shadow(radius: number): string {
  return oval('#000', 0, 0, radius, 0.14);
}

function pond(bank: string, water: string): string {
  return (
    oval(bank, 0, -18, 46) + oval(water, 0, -18, 40) + line('#fff', 2.5, 'M-24-20h14M6-12h16', 0.7)
  );
}

export const APPLE_TREE =
  shadow(22) +
  line('#8a5a2b', 9, 'M0-3v-24') +
  line('#2f8f3e', 36, 'M-13-38h26L0-56z') +
  line('#49ad4b', 24, 'M-13-44L0-58l8 12z') +
  line('#f2333a', 9, 'M-18-36v0M2-62v0M18-42v0M0-34v0M-8-50v0');

export const BARN =
  shadow(46) +
  fill('#d9483b', 'M-36 0v-44L0-72l36 28V0') +
  line('#7d2d26', 8, 'M-41-42L0-74l41 32') +
  line('#fff4e0', 3, 'M-15-1v-30h30v30zl30-30M15-1l-30-30') +
  disc('#fff4e0', 0, -48, 7);

export const DUCK_POND =
  pond('#d8f2a0', '#5cc8f2') +
  line('#ffe14d', 12, 'M-2-22h8M9-32v0') +
  line('#ff8a2a', 4, 'M15-31h3') +
  disc('#222', 10, -34, 1.3);

export const FLOWER_BED =
  at(flower('#fff', '#ffc933'), [-12, -8], [14, -20, 0.8]) + at(flower('#ff8fb0', '#fff'), [8, -2]);

export const FENCE = line('#fff4e0', 5, 'M-18 0v-22M0 0v-22M18 0v-22M-24-8h48M-24-16h48');

export const PYRAMID =
  shadow(50) +
  fill('#ffe2a0', 'M-50 0L0-70L18 6z') +
  fill('#d98f3f', 'M50-4L0-70L18 6z') +
  line('#d98f3f', 1.5, 'M-37-18l50 4M-25-35l33 2M-13-52h17') +
  fill('#6b4020', 'M-22 2.5v-14l11 1v14');

export const CACTUS =
  shadow(15) +
  line('#3f9d5c', 11, 'M0-4v-44M0-18q-16 0-16-18M0-26q15 0 15-15') +
  line('#7fd08e', 2, 'M-2-8v-38') +
  at(flower('#ff7aa8', '#fff29a'), [0, -54, 0.7]);

export const PALM =
  shadow(16) +
  line('#a06a35', 7, 'M0-2q8-26 2-52') +
  line('#2fa052', 9, 'M2-56q-18-8-28 8M2-56q18-8 28 8M2-56q-6-16-20-14M2-56q8-16 20-14') +
  line('#6b4020', 7, 'M-2-50v0M7-50v0');

export const OASIS = pond('#8fd07a', '#4cc6e6') + at(PALM, [28, -26, 0.75]);

export const CHEST =
  shadow(22) +
  fill('#a85d28', 'M-19 0v-20q0-11 11-11h16q11 0 11 11V0') +
  line('#ffd23f', 3.5, 'M-18-17h36M-11-1v-28M11-1v-28') +
  disc('#ffd23f', 0, -15, 4.5) +
  at(sparkle('#fff'), [22, -32, 1.3]);

export const IGLOO =
  shadow(48) +
  fill('#d3e9fb', 'M-44 0a44 50 0 0 1 88 0') +
  line('#8db8e3', 2, 'M-44 0a44 50 0 0 1 88 0zM-41-17h82M-32-34h64M-22-17v-17M18-17v-17M0-34v-16') +
  fill('#3b6397', 'M-13 1v-12a13 13 0 0 1 26 0V1');

export const PINE =
  shadow(20) +
  line('#7a5230', 7, 'M0-2v-10') +
  fill('#2f9490', 'M0-70l17 26h-8l15 20h-9l13 16h-56l13-16h-9l15-20h-8') +
  fill('#fff', 'M0-70l11 17l-11-4l-11 4');

export const SNOWMAN =
  shadow(19) +
  line('#7a5230', 2.5, 'M-25-34l14 10M25-34l-14 10') +
  `<g stroke='#8db8e3' stroke-width='2'>${disc('#fff', 0, -15, 16)}${disc('#fff', 0, -39, 11)}</g>` +
  line('#e23b4e', 5, 'M-9-29h18l2 9') +
  line('#26324d', 3, 'M-4-42v0M4-42v0M0-18v0M0-11v0') +
  line('#ff8a2a', 3, 'M0-37l8 1') +
  fill('#26324d', 'M-12-47v-3h5v-11h14v11h5v3');

export const FROZEN_POND = pond('#dbeefe', '#a5dcfa') + at(sparkle('#fff'), [20, -24, 1.3]);

export const COG =
  shadow(22) +
  `<circle cy='-26' r='21' fill='none' stroke='#f08c3a' stroke-width='12' stroke-linecap='butt' stroke-dasharray='9 7.49'/>` +
  disc('#ffa860', 0, -26, 20) +
  disc('#4a6272', 0, -26, 7);

export const WORKSHOP =
  shadow(50) +
  line('#f2f7fa', 14, 'M30-78v0M40-86h6', 0.8) +
  fill('#c25b45', 'M22-40v-30h14v30') +
  fill('#47657a', 'M-42 0v-40l22-16v16l22-16v16h40V0') +
  fill('#ffd84f', 'M-34-30h12v12h-12M-14-30h12v12h-12') +
  fill('#22384a', 'M12 0v-26h20V0');

export const CRATES =
  shadow(26) +
  at(
    fill('#e0a458', 'M-11 0v-22h22V0') + line('#8a5a2b', 2, 'M-11 0v-22h22V0zl22-22'),
    [-12, 0],
    [12, 0],
    [0, -22],
  );

export const ROBOT =
  shadow(18) +
  line('#22384a', 4, 'M-6-1v-10M6-1v-10M-20-28l8 6M20-16l-8-6M0-46v-8') +
  line('#e3edf2', 10, 'M-8-14v-8h16v8zM-9-36v-7h18v7z') +
  line('#1795c4', 5, 'M-6-40v0M6-40v0') +
  line('#f2453d', 6, 'M0-56v0M0-18v0');

export const TEMPLE =
  shadow(52) +
  fill('#a9b59a', 'M-48 0v-18h10v-18h10v-18h12v-20h32v20h12v18h10v18h10V0') +
  fill('#dde3c8', 'M-13 0l5-54h16l5 54') +
  line('#7b8a70', 2, 'M-38-18h76M-28-36h56M-12-9h24M-10-27h20M-8-45h16') +
  fill('#34402f', 'M-6-54v-13h12v13') +
  line('#1f8a4c', 6, 'M-38-35h9v8M30-18h16v8');

export const TOADSTOOLS =
  shadow(20) +
  at(
    line('#fff4e0', 8, 'M0-3v-14') +
      fill('#f2453d', 'M-18-16a18 18 0 0 1 36 0') +
      line('#fff', 5, 'M-9-22v0M2-28v0M10-21v0'),
    [-6, 0],
    [16, 2, 0.6],
  );

export const LILY_POND =
  pond('#2d9460', '#3fc1c9') +
  oval('#7fd85f', 12, -22, 13) +
  at(flower('#ffb3d1', '#fff'), [12, -26]);

export const MOON_BASE =
  shadow(50) +
  line('#6a5bb8', 3, 'M30-30l10-32') +
  disc('#ff6478', 40, -62, 5) +
  fill('#8fe6f5', 'M-40-10a40 44 0 0 1 80 0') +
  at(APPLE_TREE, [0, -10, 0.5]) +
  line('#fff', 4, 'M-29-24q4-14 14-19', 0.8) +
  line('#6a5bb8', 12, 'M-40-6h80');

export const SAUCER =
  shadow(20) +
  fill('#fff9b0', 'M-8-32h16L20 0h-40', 0.6) +
  disc('#8fe6f5', 0, -46, 13) +
  disc('#4fc45a', 0, -48, 6) +
  oval('#6a5bb8', 0, -36, 27) +
  line('#ffe04a', 4, 'M-15-36v0M0-32v0M15-36v0');

export const CRYSTALS =
  shadow(20) +
  fill('#ff7ab8', 'M-6 0l-15-16l-1-14l13 6L0-4M6 0l14-12l2-12l-12 4L2-4') +
  fill('#36c9b0', 'M-6 1l-3-32l9-13l9 13L6 1') +
  fill('#9ff5e2', 'M0 1v-45l-9 13l3 32');

export const CRATER = oval('#efe8ff', 0, -14, 36) + oval('#9c8ad8', 0, -15, 28);
