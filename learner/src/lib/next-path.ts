/** Where `?next=` leads after signing in. Only to this site: a link must not send anyone elsewhere. */
export function nextPath(search: string, origin: string): string {
  try {
    const url = new URL(new URLSearchParams(search).get('next') ?? '/', origin);
    const local = url.origin === origin && !url.pathname.startsWith('//');
    return local ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}
