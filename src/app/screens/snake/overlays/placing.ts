/** Keeps one child of an element for each transform. Moving them needs neither layout nor paint. */
export function placer(parent: () => HTMLElement): (transforms: readonly string[]) => void {
  let shown: readonly string[] = [];
  const children: HTMLElement[] = [];
  return (transforms) => {
    for (const spare of children.splice(transforms.length)) spare.remove();
    transforms.forEach((transform, index) => {
      const child = (children[index] ??= parent().appendChild(document.createElement('div')));
      if (transform !== shown[index]) child.style.transform = transform;
    });
    shown = transforms;
  };
}
