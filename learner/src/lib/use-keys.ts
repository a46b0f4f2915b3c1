import { useLayoutEffect } from 'react';

/** The controls that have their own use for a key. */
function ownersOf(key: string): string {
  if (key === ' ') return 'input, textarea, button, a, summary';
  if (key === 'Enter') return 'input:not([type="radio"]), textarea, button, a, summary, audio';
  return `input:not([readonly]):not([type="radio"]), textarea${key.startsWith('Arrow') ? ', audio' : ''}`;
}

/** Study shortcuts, by `KeyboardEvent.key`. They leave a field, a dialog and a focused control its own keys. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  // Before the paint, so that no key is lost on a card that can already be seen.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || event.isComposing) return;
      if (target instanceof Element && target.closest(`${ownersOf(key)}, [role="dialog"]`)) return;
      const action = actions[key];
      if (!action) return;
      event.preventDefault();
      if (!repeat) action();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
}
