import type { Language } from '../language/languages';
import { commonMessages } from '../messages/catalogue';
import { fill } from '../messages/fill';
import type { Difference, LogEntry, LoggedPerson, Shown } from './contract';
import en from './locales/en.json';
import ko from './locales/ko.json';
import vi from './locales/vi.json';

export type AuditAction = keyof typeof en.actions;
export const auditWording: Record<Language, typeof en> = { vi, en, ko };

/** A difference in words. An empty side had no value. */
export interface Line {
  label: string;
  before: string;
  after: string;
}

export interface Reader {
  kind: (resource: string) => string;
  action: (action: string) => string;
  person: (person: LoggedPerson) => string;
  actor: (entry: LogEntry) => string;
  record: (entry: LogEntry) => string;
  field: (name: string) => string;
  lines: (entry: LogEntry) => Line[];
  /** "Password changed", with no value. */
  secrets: (entry: LogEntry) => string[];
}

type Labels = Record<string, string>;
const labelIn = (key: string, ...sets: Labels[]): string | undefined =>
  sets.find((set) => Object.hasOwn(set, key))?.[key];

/** With no actor, these change by a provider's word or a job, and the rest by a command. */
const BY_THE_SYSTEM = new Set(['orders', 'payments', 'user-subscriptions']);
const MONEY = new Set(['amount', 'price', 'extraLanguagePrice', 'refunded', 'refundFailed']);
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

interface Formats {
  time: (instant: string) => string;
  money: (amount: number) => string;
}

/** Puts entries into words, for the console and for the export alike. */
export function readerFor(language: Language, formats: Formats): Reader {
  const [words, common] = [auditWording[language], commonMessages[language]];
  const { values, languages } = { ...words, ...common };
  const states = [common.statuses, common.orderStatuses, common.paymentStatuses, values];
  // Only these fields hold codes. Elsewhere "draft" is what someone wrote.
  const choices = new Map<string, Labels[]>(
    Object.entries({
      status: [...states, common.subscriptionStatuses],
      state: [common.periodStates, values],
      role: [common.roles],
      job: [common.jobs],
      level: [common.levels],
      partOfSpeech: [common.partsOfSpeech],
      method: [common.paymentMethods],
      issue: [common.paymentIssues],
      dispute: [common.disputeStates],
      country: [common.countries],
      type: [common.packageTypes, values],
      kind: [values],
      skill: [values],
      skills: [values],
      source: [values],
    }),
  );
  const field = (name: string): string =>
    labelIn(name, words.fields, languages, common.paymentMethods) ?? name;
  const person = ({ name, deleted }: LoggedPerson): string =>
    deleted ? (name ? fill(words.sinceDeleted, { name }) : words.deletedAccount) : name;

  function text(name: string, value: Shown): string {
    if (value === null) return '';
    if (Array.isArray(value)) return value.map((one) => text(name, one)).join(', ');
    if (typeof value === 'boolean') return value ? words.yes : words.no;
    if (typeof value === 'number')
      // The key is stored as a place from 0.
      return MONEY.has(name) ? formats.money(value) : String(value + Number(name === 'correct'));
    if (INSTANT.test(value)) return formats.time(value);
    if (/^(image|audio|cover|avatar)Id$/.test(name))
      return fill(words.file, { id: value.slice(-6) });
    const sets = /languages?$/i.test(name) ? [languages] : (choices.get(name) ?? []);
    return labelIn(value, ...sets) ?? value;
  }

  function label(path: Difference['path']): string {
    const steps = path.flatMap((step, at) => {
      const place = path[at + 1];
      // A setting's fields are all inside its one `value`.
      if (typeof step === 'number' || (step === 'value' && place !== undefined)) return [];
      if (typeof place !== 'number') return field(step);
      return fill(labelIn(step, words.items) ?? `${field(step)} {{number}}`, { number: place });
    });
    return steps.join(' › ');
  }

  function record({ resource, recordId, recordName, subject }: LogEntry): string {
    if (resource === 'settings') return labelIn(recordId, words.settings) ?? recordId;
    if (resource === 'cron') return text('job', recordName);
    if (resource === 'legal-pages') {
      const [page = '', written = ''] = recordId.split('.');
      return `${labelIn(page, words.pages) ?? page} (${labelIn(written, languages) ?? written})`;
    }
    return [recordName, subject && person(subject)].filter(Boolean).join(' · ');
  }

  return {
    kind: (resource) => labelIn(resource, words.kinds) ?? resource,
    action: (action) => labelIn(action, words.actions) ?? action,
    person,
    actor: ({ actor, resource }) =>
      actor ? person(actor) : BY_THE_SYSTEM.has(resource) ? words.system : words.operator,
    record,
    field,
    lines: ({ changes, resource, recordId }) =>
      changes.map(({ path, before, after }) => {
        const last = String(path.at(-1));
        const name = resource === 'settings' && last === 'value' ? recordId : last;
        return { label: label(path), before: text(name, before), after: text(name, after) };
      }),
    secrets: ({ secretsChanged }) =>
      secretsChanged.map((name) => fill(words.secretChanged, { field: field(name) })),
  };
}
