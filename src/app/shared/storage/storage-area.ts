/** The browser's localStorage and its events, behind a token so that specs can play several tabs. */
import { InjectionToken } from '@angular/core';
import { fromEvent, type Observable } from 'rxjs';

/** A write by another tab. The key is null when it cleared everything. */
export type StorageChange = Pick<StorageEvent, 'key' | 'newValue'>;

export interface StorageArea {
  /** Throws where the browser blocks storage. */
  open(): Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;
  readonly changes$: Observable<StorageChange>;
}

export const STORAGE_AREA = new InjectionToken<StorageArea>('STORAGE_AREA', {
  factory: () => ({
    open: () => localStorage,
    changes$: fromEvent<StorageEvent>(window, 'storage'),
  }),
});
