import type { Page } from '@playwright/test';

/** Makes the page that of a player who has these settings stored, unless it has some already. */
export function withSettings(page: Page, settings: Record<string, unknown>) {
  return page.addInitScript((text) => {
    localStorage['snake-arcade.v1.settings'] ??= text;
  }, JSON.stringify(settings));
}

/** For a test in which Start must set the snake off, as it does not for a new player. */
export const asPractisedPlayer = (page: Page) => withSettings(page, { hasSteered: true });
