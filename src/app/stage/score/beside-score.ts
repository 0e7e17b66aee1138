/** Lets a page put something of its own beside the score of any stage. */
import { InjectionToken, type Type } from '@angular/core';

/** A component. It can size itself by `--header`, the height of the line that it is in. */
export const BESIDE_SCORE = new InjectionToken<Type<unknown>>('BESIDE_SCORE');
