import { keysOf } from '@app/game/control';
import { conflictsFor, joinGroups } from '@app/game/key-conflicts';
import { stacker as rules } from '@games/stacker/stacker';
import { dealt, fromPicture, play } from '@games/stacker/testing/pictures';
import { PRESSES, type StackerState } from '@games/stacker/types';
import { from } from 'rxjs';
import { featWords } from './feat-words';
import { framesInWords } from './handling/handling-words';
import { pacesIn } from './pace';
import { STACKER_CONTROLS, STACKER_KEYS } from './stacker-controls';
import { hudOf } from './stacker-hud';
import { stackerSkin } from './stacker-skin';

const shown = (state: StackerState) => hudOf({ view: rules.view(state), phase: 'running' });

describe("Stacker's screen", () => {
  it('has a key, a gamepad button and a screen button for every press', () => {
    const complete = STACKER_CONTROLS.list.flatMap((control) =>
      'input' in control && control.action && control.pad && control.button ? [control.input] : [],
    );
    expect(complete).toEqual(jasmine.arrayWithExactContents([...PRESSES]));
  });

  it('gives no key two meanings', () => {
    const keys = STACKER_KEYS.actions.flatMap((action) => action.keys);
    expect(keys).toEqual([...new Set(keys)]);
  });

  it('finds the half turn a free key, whatever the other actions were given', () => {
    const groups = joinGroups([STACKER_KEYS]);
    const actions = groups.flatMap((group) => group.actions);
    const halfTurn = actions.find(({ id }) => id === 'stacker.halfTurn')!;
    const bindings: Record<string, string[]> = { 'snake.up': ['KeyV'] };
    expect(keysOf(bindings, halfTurn)).toEqual(['KeyV']);
    for (const { id, keys } of actions.filter((action) => action !== halfTurn)) {
      for (const index of keys.keys()) {
        bindings[id] = (bindings[id] ?? keys).with(index, keysOf(bindings, halfTurn)[0]!);
        const [free] = keysOf(bindings, halfTurn);
        expect(free).toBeDefined();
        expect(conflictsFor(groups, bindings, { action: halfTurn, index: 0 }, free!)).toEqual([]);
      }
    }
  });

  it('reads the pieces per second at each piece and each second, and exactly at rest', () => {
    const piecesByTick = { 0: 0, 20: 0, 30: 1, 90: 3, 100: 3, 120: 3, 140: 3, 150: 3 };
    const moments = Object.entries(piecesByTick).map(([tick, pieces]) => ({
      tick: Number(tick),
      view: { ...rules.view(dealt('T')), pieces },
      phase: tick === '150' ? ('paused' as const) : ('running' as const),
    }));
    const paces: string[] = [];
    pacesIn(from(moments)).subscribe((pace) => paces.push(pace));
    expect(paces).toEqual(['0.00', '1.00', '2.00', '1.50', '1.20']);
  });

  it('gives handling in milliseconds and frames', () => {
    expect([10, 1, 0].map(framesInWords)).toEqual([
      '167 ms, 10 frames',
      '17 ms, 1 frame',
      'Instant',
    ]);
  });

  it('names every kind of cell, and its shape', () => {
    const { board } = rules.view(play(dealt('I'), 'drop').state);
    const looks = board.flat().map((value) => Object.values(stackerSkin(value)).join(' ').trim());
    expect([...new Set(looks)].sort()).toEqual(['block I', 'empty', 'ghost O', 'piece O']);
  });

  it('leaves the panels alone while a piece moves, and redraws them for a hold', () => {
    const start = dealt('T');
    expect(shown(play(start, 'left', 90).state)).toEqual(shown(start));
    expect(shown(play(start, 'hold').state)).not.toEqual(shown(start));
  });

  it('calls out a feat in play, and not under the pause overlay', () => {
    const { state } = play(fromPicture('I I I I # # # # # #'), 'drop');
    expect(shown(state).feats.map(featWords)).toEqual([{ title: 'Single', extras: [] }]);
    expect(hudOf({ view: rules.view(state), phase: 'paused' }).feats).toEqual([]);
  });

  it('names a T-spin and what raised its points', () => {
    const award = { lines: 2, isTSpin: true, isBackToBack: true, combo: 3, points: 1950 };
    expect(featWords(award)).toEqual({
      title: 'T-spin double',
      extras: ['Back to back', 'Combo 3'],
    });
    expect(featWords({ ...award, lines: 0 }).title).toBe('T-spin');
  });
});
