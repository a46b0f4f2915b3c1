import { defineModel } from '../database/model';

const ONLY = 'latest';

/** Kept apart from the outbox, which forgets a code ten minutes after it failed to go. */
const MailHealth = defineModel<{ _id: string; failing: boolean }>('mailhealth', {
  _id: String,
  failing: Boolean,
});

export async function noteDelivery(outcome: 'sent' | 'failed'): Promise<void> {
  if (outcome === 'sent') await MailHealth.deleteOne({ _id: ONLY });
  else await MailHealth.updateOne({ _id: ONLY }, { failing: true }, { upsert: true });
}

export const isMailFailing = async (): Promise<boolean> =>
  Boolean(await MailHealth.exists({ _id: ONLY }));
