/** Lets a page open a result with something other than the score. */
import { InjectionToken, type Type } from '@angular/core';

/** A component, which takes the place of the score, the headline and the buttons. */
export const RESULT_LEAD = new InjectionToken<Type<unknown>>('RESULT_LEAD');
