import { createStore, useStore } from '../store';

const copies = createStore<Record<string, string>>({});

/** A link's signature changes by the hour, and its file does not. */
const fileOf = (link: string): string => link.replace(/\?.*/, '');

/** The copy on this device where there is one, and otherwise the link. */
export const useCopy = (link: string): string => useStore(copies)[fileOf(link)] ?? link;

/** Copies what is still missing. One at a time, so that answers get through a weak connection. */
export async function fetchAhead(links: string[], signal: AbortSignal): Promise<void> {
  for (const link of links) {
    if (fileOf(link) in copies.get()) continue;
    const file = await fetch(link, { signal })
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (signal.aborted) return;
    // A hotspot answers everything with its login page.
    if (file && !file.type.startsWith('text/'))
      copies.set({ ...copies.get(), [fileOf(link)]: URL.createObjectURL(file) });
  }
}

export function dropCopies(): void {
  for (const copy of Object.values(copies.get())) URL.revokeObjectURL(copy);
  copies.set({});
}
