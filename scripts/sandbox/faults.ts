import type { RequestHandler, Response } from 'express';

export type Wrong = 'garbage' | 'amount' | 'order' | 'result' | 'currency';

/** What each wrong answer changes, in one provider's words. */
export type Distortions = Partial<Record<Wrong, object>>;

/** How the providers' APIs misbehave. Pages and notifications are not affected. */
export class Faults {
  #down: 'refuse' | 'hang-up' | undefined;
  #wrong: Wrong | undefined;
  #gate: { arrive: () => void; opened: Promise<void>; open: () => void } | undefined;

  /** Answers 503, or drops the connection. */
  down(how: 'refuse' | 'hang-up' = 'refuse'): void {
    this.#down = how;
  }

  wrong(how: Wrong): void {
    this.#wrong = how;
  }

  /** Calls wait until `release`. `reached` settles when the first one does. */
  slow(): { reached: Promise<void>; release: () => void } {
    this.#gate?.open();
    let [arrive, open] = [(): void => {}, (): void => {}];
    const reached = new Promise<void>((resolve) => (arrive = resolve));
    const opened = new Promise<void>((resolve) => (open = resolve));
    this.#gate = { arrive, opened, open };
    return { reached, release: open };
  }

  recover(): void {
    this.#gate?.open();
    this.#down = this.#wrong = this.#gate = undefined;
  }

  readonly guard: RequestHandler = async (request, response, next) => {
    this.#gate?.arrive();
    await this.#gate?.opened;
    if (this.#down === 'hang-up') request.socket.destroy();
    else if (this.#down) response.status(503).set('Stripe-Should-Retry', 'false').send('Down');
    else next();
  };

  answer(response: Response, status: number, body: object, distortions: Distortions = {}): void {
    if (this.#wrong === 'garbage') response.send('<html>Not what was asked for');
    else response.status(status).json({ ...body, ...(this.#wrong && distortions[this.#wrong]) });
  }
}
