/** The whole address of the page, of which the router knows only the hash. */
import { Injectable } from '@angular/core';

@Injectable({ providedIn: 'root' })
export class PageAddressService {
  read(): URL {
    return new URL(location.href);
  }

  /** `location.replace` would not reload at an address that has a hash and has not changed. */
  reloadAt(address: URL): void {
    history.replaceState(history.state, '', address);
    location.reload();
  }
}
