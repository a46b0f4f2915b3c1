import { reloadIfOutdated } from '@hangil/shared/http/stale-tab';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';

export function followNewVersion(): void {
  void reloadIfOutdated({
    entry: document.querySelector('script[type="module"][src]')?.getAttribute('src') ?? '',
    fetchPage: () => fetch(`${CONSOLE_PATH}/`),
    storage: () => sessionStorage,
    // Every form with unsaved changes objects to this event.
    holdsUnsavedWork: () => !dispatchEvent(new Event('beforeunload', { cancelable: true })),
    reload: () => location.reload(),
  });
}
