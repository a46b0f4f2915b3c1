/** Resolves to whether it worked. A school that is served over plain HTTP has no clipboard API. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const put = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', put);
    // Deprecated, and the only way where the newer one is missing.
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    return copied;
  }
}
