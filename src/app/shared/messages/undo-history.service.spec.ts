import { UndoHistoryService } from './undo-history.service';

describe('the undo history', () => {
  let history: UndoHistoryService;
  const add = (message: string, undo: () => boolean | Promise<boolean>) =>
    history.add({ message, change: { isSaved: true, undo } });

  beforeEach(() => (history = new UndoHistoryService()));

  it('undoes the latest first, and lets a slow undo end before the next', async () => {
    const undone: string[] = [];
    add('first', () => undone.push('first') > 0);
    add(
      'second',
      async () => undone.push(await new Promise((done) => setTimeout(done, 0, 'second'))) > 0,
    );
    const answers = await Promise.all([history.undo(), history.undo(), history.undo()]);
    expect(undone).toEqual(['second', 'first']);
    expect(answers.map((answer) => answer?.message)).toEqual(['second', 'first', undefined]);
  });

  it('calls an undo that fails not saved, and goes on to the one before', async () => {
    add('first', () => true);
    add('second', () => Promise.reject(new Error('The connection is closed')));
    expect(await history.undo()).toEqual({ message: 'second', isSaved: false });
    expect(await history.undo()).toEqual({ message: 'first', isSaved: true });
  });
});
