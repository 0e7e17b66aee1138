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
  pencil: { name: 'Pencil', icon: mdiPencil, key: 'p' },
  line: { name: 'Line', icon: mdiVectorLine, key: 'l' },
  box: { name: 'Box', icon: mdiBorderAllVariant, key: 'b' },
  fill: { name: 'Fill', icon: mdiFormatColorFill, key: 'f' },
  eraser: { name: 'Eraser', icon: mdiEraser, key: 'e' },
  hand: { name: 'Move', icon: mdiHandBackRight, key: 'h' },
};

export const MIRROR_WORDS: Readonly<Record<Mirror, Face>> = {
  off: { name: 'off', icon: mdiFlipHorizontal },
  leftRight: { name: 'left and right', icon: mdiBorderVertical },
  topBottom: { name: 'top and bottom', icon: mdiBorderHorizontal },
  both: { name: 'both ways', icon: mdiBorderInside },
};
