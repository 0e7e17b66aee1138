/** The usual stage, with food that looks like coins. */
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { SnakeStage } from './snake-stage';

@Component({
  selector: 'app-coins-stage',
  imports: [SnakeStage],
  template: '<app-snake-stage />',
  styleUrl: './coins-stage.scss',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoinsStage {}
