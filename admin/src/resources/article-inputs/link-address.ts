const KEPT_SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];

/** What was typed, as an address that the server keeps, if it can be one. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  if (/^\/(?![/\\])/.test(text)) return text;
  if (/^[^@:/]+@[^@:/]+\.[^@:/]+$/.test(text)) return `mailto:${text}`;
  const address = /^[^:/]+\.[^:/]+(:\d+)?([/?#]|$)/.test(text) ? `https://${text}` : text;
  return URL.canParse(address) && KEPT_SCHEMES.includes(new URL(address).protocol)
    ? address
    : undefined;
}
