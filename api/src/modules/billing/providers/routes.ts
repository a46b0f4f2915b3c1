import { type Route, route } from '../../../http/route';
import { hearMomo } from './momo-service';
import { hearSepay } from './sepay-service';
import { hearStripe } from './stripe-service';

export const webhookRoutes: Route[] = [
  route('POST /webhooks/sepay', async ({ ctx, body, rawBody, header }) => ({
    success: await hearSepay(ctx, body, {
      rawBody,
      authorization: header('Authorization'),
      timestamp: header('X-SePay-Timestamp'),
      signature: header('X-SePay-Signature'),
    }),
  })),
  route('POST /webhooks/momo', ({ ctx, body }) => hearMomo(ctx, body)),
  route('POST /webhooks/stripe', async ({ ctx, body, rawBody, header }) => {
    await hearStripe(ctx, body, { rawBody, signature: header('Stripe-Signature') });
    return { received: true as const };
  }),
];
