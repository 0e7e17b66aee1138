import { afterEveryRender } from '@angular/core';
import { TestBed } from '@angular/core/testing';

/** Gives a function that says how often change detection has run since this call. */
export async function countRenders(whenStable: () => Promise<unknown>) {
  let renders = 0;
  TestBed.runInInjectionContext(() => afterEveryRender(() => renders++));
  // Adding the hook causes a render of its own.
  await whenStable();
  renders = 0;
  return () => renders;
}
