/** A signed request, as a provider sends it. */
export interface Notification {
  readonly path: string;
  readonly body: string;
  /** Signed at the moment of reading, as each attempt is. */
  readonly headers: Record<string, string>;
}

/** The school's answer. The status is 0 if none came. */
export interface Reply {
  status: number;
  body: string;
}

export interface Delivery {
  notification: Notification;
  /** Missing while notifications are held. */
  reply?: Reply;
}

const PATIENCE_MS = 15_000;

export function notificationOf(
  path: string,
  message: object,
  sign: (body: string) => Record<string, string> = () => ({}),
): Notification {
  const body = JSON.stringify(message);
  return {
    path,
    body,
    get headers() {
      return { 'Content-Type': 'application/json', ...sign(body) };
    },
  };
}

export class Notifier {
  readonly #school: () => string;
  #held: Notification[] | undefined;

  constructor(school: () => string) {
    this.#school = school;
  }

  /** Posts it now, held or not. Call it again to repeat one, or in any order to reorder some. */
  async send({ path, headers, body }: Notification): Promise<Reply> {
    // Only the path is ever taken from a caller, so nothing can be sent to another host.
    const address = new URL(this.#school());
    address.pathname = path;
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const answer = await fetch(address, {
        method: 'POST',
        headers,
        body,
        signal,
        redirect: 'manual',
      });
      return { status: answer.status, body: await answer.text() };
    } catch {
      return { status: 0, body: '' };
    }
  }

  async deliver(notification: Notification): Promise<Delivery> {
    if (!this.#held) return { notification, reply: await this.send(notification) };
    this.#held.push(notification);
    return { notification };
  }

  /** Keeps notifications back until `release` or `drop`. */
  hold(): void {
    this.#held ??= [];
  }

  /** Stops holding, and returns what was held without sending it. */
  drop(): Notification[] {
    const held = this.#held ?? [];
    this.#held = undefined;
    return held;
  }

  /** Stops holding, and sends what was held, oldest first. */
  async release(): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const notification of this.drop()) replies.push(await this.send(notification));
    return replies;
  }
}
