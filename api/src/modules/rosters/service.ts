import type { Language } from '@hangil/shared/language/languages';
import type { RosterOptions, RosterReport } from '@hangil/shared/users/roster';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { sendMailSoon } from '../../platform/mail/outbox';
import { runIsolated } from '../../platform/sheets/isolated';
import { inFileOrder, type Remark, wordRemarks } from '../../platform/sheets/remarks';
import { siblingScript } from '../../platform/sibling-script';
import { ownClass } from '../classes/roster-service';
import { readSettings } from '../settings/service';
import { makeAccounts, type Outcome, type Plan } from './accounts';
import { place } from './places';
import type { Person } from './reading/person';
import type { Roster } from './reading/read-roster';
import { rosterWording } from './remarks';

interface Upload {
  bytes: Buffer;
  options: RosterOptions;
  /** Of the report. */
  locale: Language;
}

/** An outcome for each person, in order. `refused` is someone who cannot be in a class. */
type Apply = (people: Person[], plan: Plan) => Promise<(Outcome | 'refused')[]>;

async function run(
  ctx: Context,
  { bytes, options, locale }: Upload,
  apply: Apply,
): Promise<RosterReport> {
  const { sheet, columns, dryRun = false, invite = true } = options;
  const language = options.language ?? (await readSettings(ctx)).default_language;
  const script = siblingScript(import.meta.url, 'roster-worker');
  const { people, problems, notices, ...layout } = await runIsolated<Roster>(script, {
    bytes,
    sheet,
    columns,
  });
  const outcomes = await apply(people, { dryRun, invite, language });
  if (!dryRun) sendMailSoon(ctx);

  const rows: RosterReport['rows'] = [];
  for (const [at, person] of people.entries()) {
    const outcome = outcomes[at] ?? 'unchanged';
    if (outcome === 'refused')
      problems.push({ ...person, code: 'not_a_student', values: { text: person.email } });
    else rows.push({ ...person, outcome });
  }
  const count = (outcome: Outcome): number => rows.filter((row) => row.outcome === outcome).length;
  const worded = (remarks: Remark[]): RosterReport['problems'] =>
    wordRemarks(
      remarks.sort(inFileOrder(layout.sheets.map(({ name }) => name))),
      rosterWording,
      locale,
    );
  return {
    ...layout,
    rows,
    problems: worded(problems),
    notices: worded(notices),
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    dryRun,
    language,
  };
}

export async function importUsers(
  ctx: Context,
  caller: Caller,
  upload: Upload,
  classId?: string,
): Promise<RosterReport> {
  const schoolClass = classId ? await ownClass(caller, classId) : undefined;
  return run(ctx, upload, async (people, plan) => {
    if (!schoolClass) return makeAccounts(ctx, caller, people, plan);
    // First on trial, so that a class without room is refused before any account is made.
    const places = await place(ctx, caller, schoolClass, people, { ...plan, dryRun: true });
    const accounts = await makeAccounts(ctx, caller, people, plan);
    if (!plan.dryRun) await place(ctx, caller, schoolClass, people, { ...plan, invite: false });
    return accounts.map((outcome, at) => {
      if (places[at] === 'staff') return 'refused';
      return outcome === 'unchanged' && places[at] !== 'unchanged' ? 'updated' : outcome;
    });
  });
}

/** A preview is the same whoever has an account, so that a teacher cannot look addresses up. */
export async function importClassRoster(
  ctx: Context,
  caller: Caller,
  upload: Upload,
  classId: string,
): Promise<RosterReport> {
  const schoolClass = await ownClass(caller, classId);
  return run(ctx, upload, async (people, plan) =>
    (await place(ctx, caller, schoolClass, people, plan)).map((outcome) => {
      if (outcome === 'staff' && !plan.dryRun) return 'refused';
      return outcome === 'unchanged' ? outcome : 'created';
    }),
  );
}
