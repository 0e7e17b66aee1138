import { boardInName, exportName } from './file-name';

describe('the board in a file’s name', () => {
  const boards = ['glide', 'glide-fast', 'classic-fast'].map((id) => ({ id, title: id }));
  const names = {
    [exportName('classic-fast')]: 'classic-fast',
    'snake-classic-fast (1).bin': 'classic-fast',
    'Copy of SNAKE_Classic_Fast.dat': 'classic-fast',
    'snake-glide-fast.bin': 'glide-fast',
    'snake-glide-2.bin': 'glide',
    'snake-glider.bin': undefined,
    scores: undefined,
  };
  for (const [name, id] of Object.entries(names)) {
    it(`is ${id ?? 'none'} for “${name}”`, () => expect(boardInName(name, boards)?.id).toBe(id));
  }
});
