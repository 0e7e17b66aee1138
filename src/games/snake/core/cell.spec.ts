import { range } from '@engine/lists';
import {
  Cell,
  kindOf,
  occupantKind,
  packSegment,
  SPARE_BIT,
  tagged,
  tagOf,
  unpackSegment,
} from './cell';
import { floorDirectionOf, floorKind, floorKindOf, pointing } from './floor';

describe('a cell', () => {
  const FULLEST_FLOOR = pointing(floorKind(63), 'left');

  it('has room for 256 kinds of occupant, under any tag and on any floor', () => {
    const kinds = range(256).map(occupantKind);
    const values = kinds.map((kind) => tagged(kind, 255) | FULLEST_FLOOR);
    expect(new Set(kinds).size).toBe(256);
    expect(values.map(kindOf)).toEqual(kinds);
    expect(new Set(values.map(tagOf))).toEqual(new Set([255]));
    expect(Math.max(...values)).toBeLessThan(SPARE_BIT);
  });

  it('keeps a segment and its floor apart', () => {
    const segment = { kind: Cell.Body, owner: 3, entered: 'left', exited: 'down' } as const;
    const value = packSegment(segment) | FULLEST_FLOOR;
    expect(unpackSegment(value)).toEqual(segment);
    expect([floorKindOf(value), floorDirectionOf(value)]).toEqual([floorKind(63), 'left']);
  });
});
