/** The name, picture and key of each tool, and of each way to mirror. */
import mdiBorderAllVariant from '@mdi/svg/svg/border-all-variant.svg';
import mdiBorderHorizontal from '@mdi/svg/svg/border-horizontal.svg';
import mdiBorderInside from '@mdi/svg/svg/border-inside.svg';
import mdiBorderVertical from '@mdi/svg/svg/border-vertical.svg';
import mdiEraser from '@mdi/svg/svg/eraser.svg';
import mdiFlipHorizontal from '@mdi/svg/svg/flip-horizontal.svg';
import mdiFormatColorFill from '@mdi/svg/svg/format-color-fill.svg';
import mdiHandBackRight from '@mdi/svg/svg/hand-back-right.svg';
import mdiPencil from '@mdi/svg/svg/pencil.svg';
import mdiVectorLine from '@mdi/svg/svg/vector-line.svg';
import type { Tool } from '../draft/toolbox.service';
import type { Mirror } from '../editing/mirror';

interface Face {
  readonly name: string;
  readonly icon: string;
}

export const TOOL_WORDS: Readonly<Record<Tool, Face & { readonly key: string }>> = {
  pencil: { name: $localize`Pencil`, icon: mdiPencil, key: 'p' },
  line: { name: $localize`:tool|:Line`, icon: mdiVectorLine, key: 'l' },
  box: { name: $localize`:tool|:Box`, icon: mdiBorderAllVariant, key: 'b' },
  fill: { name: $localize`:tool|:Fill`, icon: mdiFormatColorFill, key: 'f' },
  eraser: { name: $localize`Eraser`, icon: mdiEraser, key: 'e' },
  hand: { name: $localize`:tool|:Move`, icon: mdiHandBackRight, key: 'h' },
};

export const MIRROR_WORDS: Readonly<Record<Mirror, Face>> = {
  off: { name: $localize`Mirror: off`, icon: mdiFlipHorizontal },
  leftRight: { name: $localize`Mirror: left and right`, icon: mdiBorderVertical },
  topBottom: { name: $localize`Mirror: top and bottom`, icon: mdiBorderHorizontal },
  both: { name: $localize`Mirror: both ways`, icon: mdiBorderInside },
};
