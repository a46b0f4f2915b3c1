/** Each waits until the change that was just made is on the page. */
function focusSoon(find: () => HTMLElement | null | undefined): void {
  requestAnimationFrame(() => {
    const element = find();
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest' });
  });
}

export function focusOn(id: string): void {
  focusSoon(() => document.getElementById(id));
}

export function focusFieldIn(id: string): void {
  focusSoon(() => document.getElementById(id)?.querySelector<HTMLElement>('input, textarea'));
}
