/** The usual stage, with food that looks like coins. */
import { ChangeDetectionStrategy, Component } from '@angular/core';
import { COIN_SPRITES } from './coin-sprites';
import { MODE_FOODS } from './drawing/snake-board';
import { SnakeStage } from './snake-stage';

@Component({
  selector: 'app-coins-stage',
  imports: [SnakeStage],
  template: '<app-snake-stage />',
  styles: ':host { display: grid; grid-template: 100% / 100%; }',
  providers: [{ provide: MODE_FOODS, useValue: COIN_SPRITES }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoinsStage {}
