// Small helpers for building and updating elements.

export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Node[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A screen reader would repeat a live region's text if it were set again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Shows `lines` in a list, and keeps the items that it has already. It returns the new lines. */
export function setLines(list: Element, lines: string[]): string[] {
  const items = [...list.children];
  const isSame = (skipped: number, index: number): boolean =>
    items[skipped + index]?.textContent === lines[index];
  // A long log loses its first lines.
  const fits = (skipped: number): boolean =>
    items.length - skipped > 20 && items.slice(skipped, -1).every((_, at) => isSame(skipped, at));
  const skipped = Math.max(
    0,
    items.findIndex((_, first) => isSame(first, 0) && fits(first)),
  );
  let kept = 0;
  while (kept < lines.length && isSame(skipped, kept)) kept++;

  for (const item of [...items.slice(0, skipped), ...items.slice(skipped + kept)]) item.remove();
  list.append(...lines.slice(kept).map((line) => create("li", {}, new Text(line))));
  return lines.slice(kept);
}
