import { nativeDatabase } from '../platform/database/database';

/** What MongoDB itself says that it did during `action`, query by query. */
export async function workOf(action: () => Promise<unknown>) {
  const database = nativeDatabase();
  await database.command({ profile: 2 });
  await action();
  await database.command({ profile: 0 });
  const log = database.collection('system.profile');
  const entries = await log.find({ planSummary: { $exists: true } }).toArray();
  await log.drop();
  return entries.map(({ ns, planSummary, hasSortStage, keysExamined, docsExamined }) => ({
    collection: ns.split('.')[1],
    scans: planSummary.includes('COLLSCAN'),
    sorts: Boolean(hasSortStage),
    keys: keysExamined,
    documents: docsExamined,
  }));
}
