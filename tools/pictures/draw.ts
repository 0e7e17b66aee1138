/** `npm run pictures`: writes the pictures of the games and the themes. */
import { writeFileSync } from 'node:fs';
import { drawPictures } from './pictures';

void drawPictures().then((pictures) => {
  for (const [name, text] of pictures) writeFileSync(`src/public/pictures/${name}`, text);
});
