import { useLayoutEffect } from 'react';

/** Study shortcuts, by `KeyboardEvent.key`. They leave a field, a dialog and a focused control its own keys. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  // Before the paint, so that no key is lost on a card that can already be seen.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
      const own =
        key === 'Enter' || key === ' '
          ? 'input, textarea, button, a, summary'
          : `input:not([readonly]):not([type="radio"]), textarea${key.startsWith('Arrow') ? ', audio' : ''}`;
      if (ctrlKey || metaKey || altKey || event.isComposing) return;
      if (target instanceof Element && target.closest(`${own}, [role="dialog"]`)) return;
      const action = actions[key];
      if (!action) return;
      event.preventDefault();
      if (!repeat) action();
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  });
}
