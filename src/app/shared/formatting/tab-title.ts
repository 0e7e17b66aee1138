const APP_NAME = 'Snake Arcade';

/** The title of the browser's tab while it shows a page or a game. */
export function tabTitle(page: string | undefined): string {
  return page ? `${page} · ${APP_NAME}` : APP_NAME;
}
