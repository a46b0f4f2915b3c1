import { describe, expect, it } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { namesIn } from '../seed/files';
import { installation, openClient, signedIn } from '../testing/installation';

const LISTS = {
  vocabulary: 'vocabulary-groups',
  grammar: 'grammar-groups',
  exams: 'practice-exams',
  courses: 'courses',
  articles: 'blog',
} as const;

async function openDatabase(uri: string) {
  const db = (await openClient(uri)).db();
  return async () => (await db.command({ dbHash: 1 })).collections;
}

describe('seed', () => {
  it('publishes every file and adds no people; again, it changes no edit or deletion', async () => {
    const MONGODB_URI = newDatabaseUri();
    const school = installation({ MONGODB_URI, STARTER_LESSONS: undefined });
    const server = await school.start();
    const api = await signedIn(server);
    const list = (resource: string) => api(`GET /admin/${resource}?range=[0,99]`);
    expect(await list('users')).toMatchObject([{ role: 'superAdmin' }]);
    for (const [folder, resource] of Object.entries(LISTS)) {
      const marks = folder === 'articles' ? {} : { starter: true };
      const wanted = namesIn(folder).map(() => ({ status: 'published', ...marks }));
      expect(await list(resource), resource).toMatchObject(wanted);
      await api(`DELETE /admin/${resource}/${(await list(resource))[0].id}`);
    }
    const [[group], [edited, deleted]] = [await list('vocabulary-groups'), await list('words')];
    await api(`PUT /admin/vocabulary-groups/${group.id}`, { name: 'Ours', starter: false });
    await api(`PUT /admin/words/${edited.id}`, { meanings: { en: 'our meaning' } });
    await api(`DELETE /admin/words/${deleted.id}`);
    await api('PUT /system-settings/contact_info', { value: '{"systemName":"Our school"}' });
    await server.stop();
    const digests = await openDatabase(MONGODB_URI);
    const before = await digests();

    const result = await school.run(['seed'], { ADMIN_PASSWORD: 'Changed-later1' });
    expect(result).toEqual({ status: 0, stdout: 'Nothing was missing.\n', stderr: '' });
    expect(await digests()).toEqual(before);
  });

  it('with --demo adds marked accounts that can sign in, once, even to a school with no lessons', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri() });
    const { stdout } = await school.run(['seed', '--demo']);
    expect(stdout).not.toContain('Mail');
    expect((await school.run(['seed', '--demo'])).stdout).toBe('Nothing was missing.\n');

    const server = await school.start();
    const people = [];
    for (const [, email, password] of stdout.matchAll(/^Sample .*: (\S+) +(\S+)$/gm)) {
      const { user } = await server.call('POST /auth/login', { email, password });
      people.push([user.email, user.role, user.subscription?.status]);
    }
    expect(people).toEqual([
      ['sample-admin@example.com', 'admin', undefined],
      ['sample-teacher@example.com', 'teacher', undefined],
      ['sample-learner@example.com', 'student', 'active'],
      ['sample-expired@example.com', 'student', 'expired'],
    ]);
  });
});
