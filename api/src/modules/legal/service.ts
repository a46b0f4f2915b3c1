import { TERMS_VERSION } from '@hangil/shared/auth/constants';
import type { LegalPage, LegalPageKey } from '@hangil/shared/legal/contract';
import { withContacts } from '@hangil/shared/legal/pages';
import { readSite } from '@hangil/shared/settings/site';
import { dayIn } from '@hangil/shared/study/day';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { defineModel } from '../../platform/database/model';
import { inTransaction } from '../../platform/database/transaction';
import { recordChange } from '../audit/service';
import { listSettings, readSettings } from '../settings/service';
import { en } from './originals/en';
import { ko } from './originals/ko';
import { vi } from './originals/vi';

const ORIGINALS = { vi, en, ko };

/** Only a page that differs from the original has a row. */
const Edit = defineModel<{ _id: string; page: string; body: string; updatedOn: string }>(
  'legalpages',
  { _id: String, page: String, body: String, updatedOn: String },
);

const idOf = ({ page, language }: LegalPageKey): string => `${page}.${language}`;
const originalOf = ({ page, language }: LegalPageKey): string => ORIGINALS[language][page];

export async function writtenPage(key: LegalPageKey): Promise<LegalPage> {
  const edit = await Edit.findById(idOf(key)).lean();
  return {
    ...key,
    body: edit?.body ?? originalOf(key),
    updatedOn: edit?.updatedOn ?? TERMS_VERSION,
    edited: edit !== null,
  };
}

export async function publishedPage(key: LegalPageKey): Promise<LegalPage> {
  const page = await writtenPage(key);
  const { contact } = readSite(await listSettings('public'));
  return { ...page, body: withContacts(page.body, contact) };
}

export function editPage(
  ctx: Context,
  caller: Caller,
  key: LegalPageKey,
  body: string,
): Promise<LegalPage> {
  return inTransaction(async () => {
    const [_id, before] = [idOf(key), await writtenPage(key)];
    if (body === before.body) return before;
    const updatedOn = dayIn((await readSettings(ctx)).timezone, ctx.clock.now());
    if (body === originalOf(key)) await Edit.deleteOne({ _id });
    else await Edit.updateOne({ _id }, { page: key.page, body, updatedOn }, { upsert: true });
    const after = await writtenPage(key);
    await recordChange(ctx, {
      actorId: caller.id,
      action: after.edited ? 'update' : 'reset',
      resource: 'legal-pages',
      recordId: _id,
      before,
      after,
    });
    return after;
  });
}

export const restorePage = (ctx: Context, caller: Caller, key: LegalPageKey): Promise<LegalPage> =>
  editPage(ctx, caller, key, originalOf(key));

/** What a new learner consents to: the latest date on the terms or the privacy policy. */
export async function termsVersion(): Promise<string> {
  const latest = await Edit.findOne({ page: { $ne: 'services' } })
    .sort({ updatedOn: -1 })
    .lean();
  return latest?.updatedOn ?? TERMS_VERSION;
}
