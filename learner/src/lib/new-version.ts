import { reloadIfOutdated } from '@hangil/shared/http/stale-tab';
import { holdsUnsaved } from './storage';

/** Answers and drafts are in local storage, so a reload loses only what that would not take. */
export function followNewVersion(): void {
  void reloadIfOutdated({
    entry: document.querySelector('script[type="module"][src]')?.getAttribute('src') ?? '',
    fetchPage: () => fetch('/'),
    storage: () => sessionStorage,
    holdsUnsavedWork: holdsUnsaved,
    reload: () => location.reload(),
  });
}
