/**
 * The names and hints of the levels that come with the app, in the player's language. A level itself
 * holds the English, so that its file, its link and its replays are the same everywhere.
 */
import { checksumOf } from '@engine/replay/codec/checksum';
import type { Level } from '@games/snake/level/model/level';

interface Words {
  readonly name: string;
  readonly hint: string;
  /** The checksum of the English hint, which tells the level from a player's of the same name. */
  readonly hintSum: string;
}

/** By the English name. */
const WORDS: Readonly<Partial<Record<string, Words>>> = {
  'The yard': { name: $localize`:level|:The yard`, hint: '', hintSum: 'ztntfp' },
  'First bite': {
    name: $localize`:level|:First bite`,
    hint: $localize`Steer to the fruit. Nothing here can hurt you.`,
    hintSum: '1t5zm73',
  },
  'Three trees': {
    name: $localize`:level|:Three trees`,
    hint: $localize`Trees and edges are hard, so turn in good time.`,
    hintSum: '1m34f0k',
  },
  'Snail shell': {
    name: $localize`:level|:Snail shell`,
    hint: $localize`Eat all six to open the exit, and mind your own tail on the way back.`,
    hintSum: '6r97s8',
  },
  'Four fields': {
    name: $localize`:level|:Four fields`,
    hint: $localize`Leave by one edge, and you come back in by the other.`,
    hintSum: '1yfohno',
  },
  'Save the best': {
    name: $localize`:level|:Save the best`,
    hint: $localize`Nothing moves until you do. Try anything: you can always undo.`,
    hintSum: '10egdwb',
  },
  Toadstool: {
    name: $localize`:level|:Toadstool`,
    hint: $localize`Poison costs you points and length, so pick your way round it.`,
    hintSum: '13gglu2',
  },
  'Bitter medicine': {
    name: $localize`:level|:Bitter medicine`,
    hint: $localize`Small rooms suit small snakes.`,
    hintSum: '2gdh5j',
  },
  'Picnic thief': {
    name: $localize`:level|:Picnic thief`,
    hint: $localize`Eat thirteen before the thief does: bumps do no harm here.`,
    hintSum: '16wafoq',
  },
  'Skeleton key': {
    name: $localize`:level|:Skeleton key`,
    hint: $localize`A key opens every chest with its mark, and then you can eat your way through.`,
    hintSum: 'chqhgl',
  },
  'Open sesame': {
    name: $localize`:level|:Open sesame`,
    hint: $localize`Three dead ends, or only two? Compare the marks.`,
    hintSum: 'v70but',
  },
  'Heave-ho': {
    name: $localize`:level|:Heave-ho`,
    hint: $localize`Push each crate onto a target, and it gives you a fruit.`,
    hintSum: '1nzdv5j',
  },
  'So near': {
    name: $localize`:level|:So near`,
    hint: $localize`A snake cannot pull. Some things get worse before they get better.`,
    hintSum: 'r3vzqe',
  },
  Tortoise: {
    name: $localize`:level|:Tortoise`,
    hint: $localize`A shell is as hard as a wall, so bite each fruit from an open side.`,
    hintSum: 'eng2vx',
  },
  'Special delivery': {
    name: $localize`:level|:Special delivery`,
    hint: $localize`The door is fine for you, but it is no way for a crate.`,
    hintSum: 'jjrwl7',
  },
  Hourglass: {
    name: $localize`:level|:Hourglass`,
    hint: $localize`Each fruit makes you much longer, so leave yourself a way back.`,
    hintSum: '1lf96pt',
  },
  "Pharaoh's tomb": {
    name: $localize`:level|:Pharaoh's tomb`,
    hint: $localize`Deliver the crates, find the keys, and climb to the tip of the pyramid.`,
    hintSum: '1cjoxoi',
  },
  'Frozen pond': {
    name: $localize`:level|:Frozen pond`,
    hint: $localize`You cannot turn on ice, so take aim before you slide.`,
    hintSum: 'xog6d',
  },
  'On the rocks': {
    name: $localize`:level|:On the rocks`,
    hint: $localize`No slide from the shore finds the exit. A bump does not hurt.`,
    hintSum: '16e8tvk',
  },
  Whirlwind: {
    name: $localize`:level|:Whirlwind`,
    hint: $localize`An arrow turns you its own way, so ride the ones that help.`,
    hintSum: '1bzmkvx',
  },
  'Salmon run': {
    name: $localize`:level|:Salmon run`,
    hint: $localize`The whirlpool throws out all who go with the flow.`,
    hintSum: 'yy7kxn',
  },
  Snowflake: {
    name: $localize`:level|:Snowflake`,
    hint: $localize`Each arm is a slide with a fruit at its tip, so press your turn while you glide.`,
    hintSum: '1pvigtt',
  },
  'Bring your own': {
    name: $localize`:level|:Bring your own`,
    hint: $localize`There is no rock where you need one. What else could stop a slide?`,
    hintSum: 'x8d39w',
  },
  Bobsleigh: {
    name: $localize`:level|:Bobsleigh`,
    hint: $localize`Pick your lane before each slide, and steer the bends that have no arrows.`,
    hintSum: 'drmgaz',
  },
  'Face-off': {
    name: $localize`:level|:Face-off`,
    hint: $localize`Eat thirteen before your rival, and never slide into its path.`,
    hintSum: '6mvl73',
  },
  'Clocking in': {
    name: $localize`:level|:Clocking in`,
    hint: $localize`The gates open and shut in turn, so circle until yours is open.`,
    hintSum: '1ttcj5v',
  },
  'Bugs in the works': {
    name: $localize`:level|:Bugs in the works`,
    hint: $localize`Beetles pace to and fro, so cross behind them.`,
    hintSum: 'kotlxj',
  },
  Doorstop: {
    name: $localize`:level|:Doorstop`,
    hint: $localize`Nobody is quick enough for this gate. But it never shuts on a snake.`,
    hintSum: '2lmr9c',
  },
  Demolition: {
    name: $localize`:level|:Demolition`,
    hint: $localize`Brush past a mine to light it, and keep clear while it blasts the bricks.`,
    hintSum: 's9xa1y',
  },
  Conveyor: {
    name: $localize`:level|:Conveyor`,
    hint: $localize`A belt carries you to its end, so board it when the beetle there is out of the way.`,
    hintSum: '1yypd5p',
  },
  'Bug off': {
    name: $localize`:level|:Bug off`,
    hint: $localize`A beetle is a danger only to your head.`,
    hintSum: '1rbcsdd',
  },
  'Hot press': {
    name: $localize`:level|:Hot press`,
    hint: $localize`The presses stamp in turn, and beetles pace the room between them.`,
    hintSum: '6kyi2k',
  },
  'Big robot': {
    name: $localize`:level|:Big robot`,
    hint: $localize`Blast its eyes for the keys, empty the chests, and dash between its teeth.`,
    hintSum: '1qqgyfc',
  },
  'Hide and seek': {
    name: $localize`:level|:Hide and seek`,
    hint: $localize`This fruit runs away, so chase it into a corner.`,
    hintSum: '1wpmo6o',
  },
  Piranha: {
    name: $localize`:level|:Piranha`,
    hint: $localize`Each meal swaps your head and tail, so a dead end is no trap.`,
    hintSum: '1xtor6j',
  },
  Sheepdog: {
    name: $localize`:level|:Sheepdog`,
    hint: $localize`It will not come out for you, but it may run from you. Do not get ahead of it.`,
    hintSum: '9zzpcb',
  },
  Butterflies: {
    name: $localize`:level|:Butterflies`,
    hint: $localize`This fruit flies and bounces, so aim for where it is going.`,
    hintSum: '67np6e',
  },
  'Stone idol': {
    name: $localize`:level|:Stone idol`,
    hint: $localize`Each meal leaves your skin behind as stone, so do not wall yourself in.`,
    hintSum: '115o27s',
  },
  Tailspin: {
    name: $localize`:level|:Tailspin`,
    hint: $localize`Your head cannot stop on the river. Watch where your tail is when you eat.`,
    hintSum: 'oyhjg9',
  },
  Creeper: {
    name: $localize`:level|:Creeper`,
    hint: $localize`Your tail stays rooted, so do not fence yourself in.`,
    hintSum: 'd7st7o',
  },
  'King cobra': {
    name: $localize`:level|:King cobra`,
    hint: $localize`Outlast the greedy cobra: cut it off, or let it tie itself in a knot.`,
    hintSum: '10bszzr',
  },
  Wormholes: {
    name: $localize`:level|:Wormholes`,
    hint: $localize`Dive into a tunnel, and you come out of its partner on another planet.`,
    hintSum: '1wgwgol',
  },
  'Dark side': {
    name: $localize`:level|:Dark side`,
    hint: $localize`You see only what is near, and each meal shows more of the moon.`,
    hintSum: '8qy36c',
  },
  'Moon hop': {
    name: $localize`:level|:Moon hop`,
    hint: $localize`A tunnel has four doors, and it is never full.`,
    hintSum: 'lrju28',
  },
  Gemini: {
    name: $localize`:level|:Gemini`,
    hint: $localize`Your twin mirrors every move, so never meet it in the middle.`,
    hintSum: 'w50341',
  },
  'Black hole': {
    name: $localize`:level|:Black hole`,
    hint: $localize`The walls close in, so keep off the stripes until the time runs out.`,
    hintSum: 'zln0j5',
  },
  'Out of step': {
    name: $localize`:level|:Out of step`,
    hint: $localize`Twins who keep in step reach the middle together, head first.`,
    hintSum: '1aq2hjz',
  },
  Invader: {
    name: $localize`:level|:Invader`,
    hint: $localize`Slip past the beetles, and use the tunnels to get inside the invader.`,
    hintSum: 'tzt0ax',
  },
  'Lift-off': {
    name: $localize`:level|:Lift-off`,
    hint: $localize`Gather fuel and both keys, board by the tunnel, and blast your way to the cockpit.`,
    hintSum: 'gzcz7k',
  },
};

/** Undefined for a level whose name or hint a player wrote. */
export function builtInWordsOf({ name, hint }: Pick<Level, 'name' | 'hint'>): Words | undefined {
  const words = WORDS[name];
  return words?.hintSum === checksumOf(hint) ? words : undefined;
}
