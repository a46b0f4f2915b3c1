import type { Language } from '@hangil/shared/language/languages';
import type { Context } from '../../platform/context';
import type { GatewayName, OrderRow } from './order-model';
import { momo } from './providers/momo-gateway';
import { stripe } from './providers/stripe-gateway';

/** A provider that takes the money on a page of its own. */
export interface Gateway {
  name: GatewayName;
  isSetUp: (ctx: Context) => Promise<boolean>;
  /** The least and the most that it takes for such an order. */
  limits: (order: Pick<OrderRow, 'method' | 'cardKind'>) => [least: number, most: number];
  /** Makes the page, which must close by the order's `expiresAt`. Rejects if the provider does not. */
  open: (
    ctx: Context,
    order: OrderRow,
    payer: { email: string; language: Language },
  ) => Promise<Required<Pick<OrderRow, 'payUrl' | 'gatewayId'>>>;
  /** Asks how an order stands, and passes the answer to `receive` or `closeOrder`. Rejects if none comes. */
  check: (ctx: Context, order: OrderRow) => Promise<void>;
  /** Closes the page of an order that was given up, where the provider can. */
  close?: (ctx: Context, order: OrderRow) => Promise<void>;
}

/** For a card, the first that is set up is used. */
export const GATEWAYS: readonly Gateway[] = [momo, stripe];
