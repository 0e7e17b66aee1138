/** Asks the player for a file. */

/** Opens the file chooser, for any name and extension. Call it straight from a click. */
export async function chooseFile(): Promise<File | undefined> {
  return (await chooseFiles({ multiple: false }))[0];
}

export function chooseFiles({ multiple } = { multiple: true }): Promise<File[]> {
  const input = document.createElement('input');
  input.type = 'file';
  input.multiple = multiple;
  input.hidden = true;
  // Safari sends no events to an input outside the document.
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = (): void => {
      resolve(Array.from(input.files ?? []));
      input.remove();
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}
