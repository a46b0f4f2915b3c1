import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { EXAM } from '../../shared/src/testing/papers';
import { openMailbox } from '../../api/src/testing/mailbox';
import { openSandbox } from '../../scripts/sandbox/sandbox';
import {
  ADMIN,
  newDataDirectory,
  runHangil,
  startHangil,
} from '../../scripts/testing/hangil-process';
import { snapshotOf } from './snapshot';

export const PASSWORD = 'Correct-horse1';
export const unique = (name: string) => `${name}-${randomUUID().slice(0, 6)}`;
export const newEmail = () => `${unique('person')}@example.com`;

/** The built product, as `npm start` runs it, with a database, a mailbox and a payment sandbox of its own. */
export async function openSchool(environment: Record<string, string> = {}) {
  const mailbox = await openMailbox();
  const sandbox = await openSandbox({ school: (): string => server.url });
  const settings = {
    DATA_DIR: newDataDirectory(),
    SMTP_URL: mailbox.url,
    ...sandbox.environment,
    ...environment,
  };
  let server = await startHangil(settings);
  const owner = await server.call('POST /auth/login', ADMIN);
  const restore = await snapshotOf(settings.DATA_DIR);

  /** Calls the API as the superAdmin, or with another token. */
  const api = (route: string, body?: object, token: string = owner.token) =>
    server.call(route, body, token);

  async function publishGroup([groups, items]: string[], rows: object[], fields: object) {
    const about = { name: unique('Group'), language: 'ko', level: 'beginner', ...fields };
    const { id } = await api(`POST /admin/${groups}`, about);
    for (const row of rows) await api(`POST /admin/${items}`, { groupId: id, ...row });
    return api(`PUT /admin/${groups}/${id}`, { status: 'published' });
  }

  return {
    url: server.url,
    mailbox,
    sandbox,
    api,
    terminal: () => server.output.stdout,
    /** Makes an account as an admin would, so without a trial, and signs it in. */
    async account(role: string) {
      const credentials = { email: newEmail(), password: PASSWORD };
      await api('POST /admin/users', { ...credentials, role });
      return api('POST /auth/login', credentials);
    },
    /** A learner who registered, so with a week of Korean. */
    async learner() {
      const form = { email: newEmail(), password: PASSWORD, language: 'ko' };
      await api('POST /auth/send-registration-otp', form);
      return api('POST /auth/verify-registration-otp', {
        ...form,
        otp: (await mailbox.next(form.email)).code,
      });
    },
    /** A published Korean group. */
    group: (words: object[], fields: object = {}) =>
      publishGroup(
        ['vocabulary-groups', 'words'],
        words.map((word) => ({ partOfSpeech: 'noun', ...word })),
        fields,
      ),
    grammarGroup: (points: object[], fields: object = {}) =>
      publishGroup(['grammar-groups', 'grammar-items'], points, fields),
    /** A published exam: that of `EXAM`, unless `fields` say otherwise. */
    exam: (fields: object = {}) =>
      api('POST /admin/practice-exams', { ...EXAM, name: unique('Exam'), ...fields }),
    /** The starter lessons, which a school otherwise opens without, since they take seconds. */
    seedLessons: () => runHangil(['seed'], { ...settings, STARTER_LESSONS: 'true' }),
    /** Sets up every way to pay, through the sandbox. */
    async openShop() {
      for (const [key, value] of Object.entries(sandbox.settings))
        await api(`PUT /system-settings/${key}`, { value });
    },
    /** Puts the data back to what it was when the school opened. */
    async rewind() {
      await restore();
      // A change makes the server read its settings again, and is then undone in its turn.
      await api('PUT /system-settings/maintenance_mode', { value: false });
      await restore();
      mailbox.empty();
    },
    async restart(signal?: NodeJS.Signals) {
      await server.stop(signal);
      server = await startHangil({ ...settings, PORT: new URL(server.url).port });
    },
    async close() {
      await server.stop();
      await mailbox.close();
      await sandbox.close();
      await rm(settings.DATA_DIR, { recursive: true, force: true });
    },
  };
}

export type School = Awaited<ReturnType<typeof openSchool>>;
