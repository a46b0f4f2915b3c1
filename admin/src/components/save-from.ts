/** Hands an address to the browser's downloads, which write it to disk as it arrives. */
export function saveFrom(url: string, name: string): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = name;
  link.click();
}
