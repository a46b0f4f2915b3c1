import type { Language } from '@hangil/shared/language/languages';
import type { Context } from '../../../platform/context';
import { cutText } from '../../../platform/cut-text';
import { ownUrl } from '../../../platform/own-url';
import { schoolName } from '../../settings/service';
import type { OrderRow } from '../order-model';

export const returnUrl = (ctx: Context, { _id }: OrderRow): string =>
  ownUrl(ctx, `/orders/${_id.toString()}`);

/** What the provider's page says is being bought. */
export async function titleOf(ctx: Context, order: OrderRow, language: Language): Promise<string> {
  const bought = order.translations[language] || order.name;
  return cutText([order.code, await schoolName(ctx), bought].filter(Boolean).join(' - '), 250);
}
