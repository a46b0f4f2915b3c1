const STATUSES_WITHOUT_BODY = new Set([204, 205, 304]);

/** Sends a form as `fetch` would, which cannot tell how much of it has gone. */
export function fetchWithProgress(
  url: string,
  { method = 'POST', headers, body, signal }: RequestInit,
  onProgress: (share: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    new Headers(headers).forEach((value, name) => request.setRequestHeader(name, value));
    request.upload.addEventListener('progress', ({ loaded, total }) =>
      onProgress(total > 0 ? loaded / total : 0),
    );
    request.addEventListener('loadend', () => {
      const { status, responseText } = request;
      if (status === 0) reject(new TypeError('The upload did not finish'));
      else
        resolve(new Response(STATUSES_WITHOUT_BODY.has(status) ? null : responseText, { status }));
    });
    signal?.addEventListener('abort', () => request.abort());
    request.send(body instanceof FormData ? body : null);
  });
}
