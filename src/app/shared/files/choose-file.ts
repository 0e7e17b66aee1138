/** Asks the player for a file. */

/** Opens the file chooser, for any name and extension. Call it straight from a click. */
export function chooseFile(): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.hidden = true;
  // Safari sends no events to an input outside the document.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}
