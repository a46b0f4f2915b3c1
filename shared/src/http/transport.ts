import type { Language } from '../language/languages';
import type { CommonMessages } from '../messages/messages';
import { errorOfAnswer, RequestError } from './request-error';

export const API_TIMEOUT_MS = 60_000;

/** Hears how much of an upload has been sent, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** What a front end lends the client, so that this package does no I/O of its own. */
export interface Connection {
  fetch: (url: string, init: RequestInit, onProgress?: OnProgress) => Promise<Response>;
  token: () => string | null;
  language: () => Language;
  wording: () => CommonMessages['requestErrors'];
  /** The server no longer accepts this token. */
  onUnauthenticated: (token: string | null) => void;
}

export interface Outgoing {
  method?: string;
  /** JSON text, or a multipart form. */
  body?: string | FormData;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

export interface Answer {
  status: number;
  headers: Headers;
  /** Parsed JSON, a Blob for a download, or undefined for no content. */
  body: unknown;
}

async function readBody(response: Response): Promise<unknown> {
  if (response.status === 204) return undefined;
  if (response.ok && response.headers.has('Content-Disposition')) return response.blob();
  // A success that is not JSON is a cut-off answer or a hotspot's login page: a network fault.
  return response.ok ? response.json() : response.json().catch(() => undefined);
}

/** Sends one request with the token, language and time-out, and rejects with a `RequestError`. */
export async function send(
  connection: Connection,
  url: string,
  { onProgress, ...request }: Outgoing,
): Promise<Answer> {
  const token = connection.token();
  const headers = new Headers({ 'Accept-Language': connection.language() });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (typeof request.body === 'string') headers.set('Content-Type', 'application/json');

  if (request.signal?.aborted) throw request.signal.reason;
  // AbortSignal.any is too new for the phones that learners have.
  const controller = new AbortController();
  const startTimer = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => controller.abort(), API_TIMEOUT_MS);
  let timer = startTimer();
  // An upload that is moving has not timed out, however long it takes.
  const moved: OnProgress = (share) => {
    clearTimeout(timer);
    timer = startTimer();
    onProgress?.(share);
  };
  request.signal?.addEventListener('abort', () => controller.abort());
  let answer: Answer;
  try {
    const response = await connection.fetch(
      url,
      {
        ...request,
        headers,
        signal: controller.signal,
      },
      onProgress && moved,
    );
    answer = { status: response.status, headers: response.headers, body: await readBody(response) };
  } catch (error) {
    if (request.signal?.aborted) throw error;
    const wording = connection.wording();
    throw new RequestError(controller.signal.aborted ? wording.timeout : wording.network);
  } finally {
    clearTimeout(timer);
  }

  if (answer.status < 400) return answer;
  if (answer.status === 401) connection.onUnauthenticated(token);
  throw errorOfAnswer(answer.status, answer.body, connection.wording());
}
