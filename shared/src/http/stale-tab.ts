/** What a front end lends of its browser tab. */
interface Tab {
  /** The address of the script that the tab started from, which every build that differs renames. */
  entry: string;
  /** The front end's page, as the server has it now. */
  fetchPage: () => Promise<Response>;
  /** Storage that outlasts a reload. Asking for it may throw. */
  storage: () => { getItem: (key: string) => unknown; setItem: (key: string, to: string) => void };
  holdsUnsavedWork: () => boolean;
  reload: () => void;
}

/**
 * For when a file of the app fails to arrive. Reloads only if the server has another version, so
 * never while offline, and once at most from each version, so never in a loop.
 */
export async function reloadIfOutdated(tab: Tab): Promise<void> {
  const key = `reloadedFrom:${tab.entry}`;
  try {
    const response = await tab.fetchPage();
    const page = await response.text();
    // A hotspot's login page is no new version.
    const outdated = response.ok && page.includes('id="root"') && !page.includes(tab.entry);
    if (!outdated || tab.storage().getItem(key) || tab.holdsUnsavedWork()) return;
    tab.storage().setItem(key, 'true');
    tab.reload();
  } catch {
    // Offline, or without storage. The screen that failed offers a reload by hand.
  }
}
