/** What the players and their steering controls are called. Players count from 0 here. */
import type { Direction } from '@engine/geometry';

export const STEER_LABELS: Readonly<Record<Direction, string>> = {
  up: $localize`Steer up`,
  left: $localize`Steer left`,
  down: $localize`Steer down`,
  right: $localize`Steer right`,
};

export function playerName(player: number): string {
  return $localize`Player ${player + 1}:number:`;
}

export function playerSteerLabel(player: number, direction: Direction): string {
  const number = player + 1;
  return {
    up: $localize`Player ${number}:number: up`,
    left: $localize`Player ${number}:number: left`,
    down: $localize`Player ${number}:number: down`,
    right: $localize`Player ${number}:number: right`,
  }[direction];
}
