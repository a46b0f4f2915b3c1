/** Plain HTTP and the browsers of chat apps have no clipboard API. There it copies a selection. */
export async function copy(text: string, shownIn: HTMLElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const put = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    if (shownIn) getSelection()?.selectAllChildren(shownIn);
    document.addEventListener('copy', put);
    // Deprecated, and the only way where the newer one is missing.
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    return copied;
  }
}
