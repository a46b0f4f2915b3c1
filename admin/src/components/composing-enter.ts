import type { KeyboardEvent } from 'react';

const IME_KEY_CODE = 229;

/** The Enter that ends a syllable is not a request to save. Safari reports it only by key code. */
export function ignoreComposingEnter(event: KeyboardEvent): void {
  const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === 'Enter' && composing) event.preventDefault();
}
