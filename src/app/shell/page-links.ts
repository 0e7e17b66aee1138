/** The pages beside the games, for the navigation and the toolbar. */
import mdiCalendarStar from '@mdi/svg/svg/calendar-star.svg';
import mdiCog from '@mdi/svg/svg/cog.svg';
import mdiMoviePlay from '@mdi/svg/svg/movie-play.svg';
import mdiTrophy from '@mdi/svg/svg/trophy.svg';
import mdiViewGrid from '@mdi/svg/svg/view-grid.svg';

export const PAGE_LINKS = [
  { path: '/menu', title: $localize`All games`, icon: mdiViewGrid },
  { path: '/daily', title: $localize`Daily`, icon: mdiCalendarStar },
  { path: '/scores', title: $localize`Scores`, icon: mdiTrophy },
  { path: '/replays', title: $localize`Replays`, icon: mdiMoviePlay },
  { path: '/settings', title: $localize`Settings`, icon: mdiCog },
];
