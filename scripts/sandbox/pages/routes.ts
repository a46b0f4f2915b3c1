import express, {
  type ErrorRequestHandler,
  type Request,
  type Response,
  type Router,
} from 'express';
import * as z from 'zod';
import { transferNotification } from '../bank';
import type { Charge } from '../charge';
import type { Notification } from '../notifier';
import type { Provider } from '../provider';
import { refuseCard, typed } from './card';
import { html } from './html';
import { BLANK, page } from './layout';
import { paymentPage } from './payment-page';
import { readTransfer, transferPage, verdictOf } from './transfer-page';
import { wordingFor } from './wording';

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const choice = z.object({ action: typed });
const shownVerdict = z.enum(['paid', 'kept', 'unheard']).optional().catch(undefined);

function apologise(request: Request, response: Response, reason: 'missing' | 'unreadable'): void {
  const words = wordingFor(request);
  response
    .status(reason === 'missing' ? 404 : 400)
    .send(page(words, words.name, html`<p class="notice">${words[reason]}</p>`));
}

/** Express's own handler would log the error, which can quote what was typed. */
export const unreadable: ErrorRequestHandler = (_error, request, response, _next) =>
  apologise(request, response, 'unreadable');

export function pages({ charges, notifier, now }: Provider): Router {
  const router = express.Router();
  const chargeAt = ({ params }: Request): Charge | undefined =>
    charges.find(({ id }) => id === params.id);

  router.use(express.urlencoded(), (request, response, next) => {
    request.body ??= {};
    response.set(HEADERS);
    next();
  });

  router.get('/', (request, response) => {
    response.send(transferPage(wordingFor(request), BLANK, shownVerdict.parse(request.query.sent)));
  });

  router.post('/', async (request, response) => {
    const words = wordingFor(request);
    const read = readTransfer(request.body);
    if ('problems' in read) return void response.status(422).send(transferPage(words, read));
    const { reply } = await notifier.deliver(transferNotification(read, now));
    // Redirected, so that reloading the page sends no second transfer.
    response.redirect(303, `/?lang=${words.language}&sent=${reply ? verdictOf(reply) : 'unheard'}`);
  });

  router.get('/pay/:id', (request, response, next) => {
    const charge = chargeAt(request);
    if (!charge) return next();
    response.send(paymentPage(wordingFor(request, charge.language), charge));
  });

  router.post('/pay/:id', async (request, response, next) => {
    const charge = chargeAt(request);
    if (!charge) return next();
    const words = wordingFor(request, charge.language);
    const { action } = choice.parse(request.body);
    const leave = async (notification?: Notification): Promise<void> => {
      if (notification) await notifier.deliver(notification);
      response.redirect(303, charge.returnUrl());
    };

    // A second press of the button pays nothing more.
    if (charge.status === 'paid') return leave();
    if (charge.status !== 'open') return void response.status(409).send(paymentPage(words, charge));
    if (action === 'cancel') return leave(charge.cancel());
    if (action === 'wallet' && charge.accepts.includes('wallet')) return leave(charge.pay());
    if (action === 'decline' && charge.accepts.includes('wallet')) return leave(charge.fail());
    if (action !== 'card' || !charge.accepts.includes('card'))
      return apologise(request, response, 'unreadable');
    const form = refuseCard(request.body, now());
    if (!form) return leave(charge.pay());
    response.status(422).send(paymentPage(words, charge, form));
  });

  return router.use((request, response) => apologise(request, response, 'missing'));
}
