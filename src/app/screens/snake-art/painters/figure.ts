/** One moment of a snake, as the painters need it. Lengths are in cells. */
import { DIRECTIONS, type Direction, type Point } from '@engine/geometry';
import type { Pose } from './pen';

/** The width of a body where it neither tapers nor swells. The cells' style sheet agrees. */
export const BODY_WIDTH = 0.76;

/** A point of the spine, facing the head. */
export interface Station extends Pose {
  /** Its distance from the middle of the head. */
  readonly along: number;
  /** The share of its usual width that the body has here. */
  readonly girth?: number;
}

export type Span = readonly [from: number, to: number];

export interface Head extends Pose {
  readonly size: number;
}

/** The numbers run from 0 to 1. */
export interface Face {
  /** What the eyes look at. */
  readonly target?: Point;
  readonly gape: number;
  readonly blink: number;
  readonly tongue: number;
  /** Below 0 while the head springs back. */
  readonly squash: number;
  /** How far through its daze a crashed snake is. At 1 it is at rest. */
  readonly daze?: number;
}

export interface Figure {
  /** The spine from the head back, in unbroken stretches. An edge or a portal starts a new one. */
  readonly runs: readonly (readonly Station[])[];
  /** From the middle of the head to the tip of the tail. */
  readonly length: number;
  /** How far along each swallowed meal is. */
  readonly lumps: readonly number[];
  /** The part of the body that is drawn underneath already, and needs only shading. */
  readonly underlaid?: Span;
  /** Two while it passes through an edge or a portal. */
  readonly heads: readonly Head[];
  readonly face: Face;
}

export function angleOf(direction: Direction): number {
  return ((DIRECTIONS.indexOf(direction) - 1) * Math.PI) / 2;
}

/** The angle at which a picture stands upright on the screen. */
export function uprightAngle(isTurned: boolean): number {
  return isTurned ? Math.PI / 2 : 0;
}

/** A pose moved forward by some distance. */
export function ahead<From extends Pose>(pose: From, distance: number): From {
  const { x, y, angle } = pose;
  return { ...pose, x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}

/** The offset of a shadow of some length, which falls down the screen. */
export function shadowOffset(upright: number, length: number): Point {
  return { x: -Math.sin(upright) * length, y: Math.cos(upright) * length };
}
