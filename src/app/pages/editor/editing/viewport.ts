/** Which part of a map is in sight, and how large. */
import { clamp, type Point, type Size } from '@engine/geometry';

/** Pixels round the map, for its rim. */
const MARGIN = 8;
/** In pixels. */
const LARGEST_CELL = 72;

export interface View {
  /** At 1, the whole map fits. */
  readonly zoom: number;
  /** The point of the map that is in the middle of the room, in cells. */
  readonly centre: Point;
}

/** A map of so many cells, in a room of so many pixels. */
export interface Space {
  readonly map: Size;
  readonly room: Size;
}

/** Where the map's top left corner lies in the room, and the side of a cell, in pixels. */
export interface Placement extends Point {
  readonly unit: number;
}

export const WHOLE_MAP: View = { zoom: 1, centre: { x: 0, y: 0 } };

function fittingUnit({ map, room }: Space): number {
  const [across, down] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  return clamp(Math.min(across / map.width, down / map.height), 1, LARGEST_CELL);
}

/** The nearest view that leaves no room empty which the map could fill. */
function settled({ zoom, centre }: View, space: Space): View {
  const fitting = fittingUnit(space);
  const kept = clamp(zoom, 1, LARGEST_CELL / fitting);
  const along = (at: number, side: keyof Size): number => {
    const inSight = (space.room[side] / 2 - MARGIN) / (fitting * kept);
    const reach = Math.min(inSight, space.map[side] / 2);
    return clamp(at, reach, space.map[side] - reach);
  };
  return { zoom: kept, centre: { x: along(centre.x, 'width'), y: along(centre.y, 'height') } };
}

export function placementOf(view: View, space: Space): Placement {
  const { zoom, centre } = settled(view, space);
  const unit = fittingUnit(space) * zoom;
  const { width, height } = space.room;
  return { unit, x: width / 2 - centre.x * unit, y: height / 2 - centre.y * unit };
}

/** The cell under a pixel of the room. It may be off the map. */
export function cellUnder({ x, y, unit }: Placement, pixel: Point): Point {
  return { x: Math.floor((pixel.x - x) / unit), y: Math.floor((pixel.y - y) / unit) };
}

/** Zooms by a factor, and brings what was under one pixel under another, as a pinch does. */
export function pulled(view: View, space: Space, from: Point, to: Point, factor = 1): View {
  const before = placementOf(view, space);
  const { zoom } = settled({ ...view, zoom: settled(view, space).zoom * factor }, space);
  const unit = fittingUnit(space) * zoom;
  const along = (axis: keyof Point, side: keyof Size): number =>
    (from[axis] - before[axis]) / before.unit + (space.room[side] / 2 - to[axis]) / unit;
  return settled({ zoom, centre: { x: along('x', 'width'), y: along('y', 'height') } }, space);
}

export function middleOf({ x, y, unit }: Placement, cell: Point): Point {
  return { x: x + (cell.x + 0.5) * unit, y: y + (cell.y + 0.5) * unit };
}

/** Moves the view just enough to show a cell and its neighbours. */
export function revealing(view: View, space: Space, cell: Point): View {
  const placement = placementOf(view, space);
  const [at, edge] = [middleOf(placement, cell), 1.5 * placement.unit];
  const { width, height } = space.room;
  const inSight = { x: clamp(at.x, edge, width - edge), y: clamp(at.y, edge, height - edge) };
  return pulled(view, space, at, inSight);
}
