import { describe, expect, it } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { groupNames, installation, openClient, signedIn } from '../testing/installation';

describe('seed', () => {
  it('overwrites no edit and brings back nothing that was deleted', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri() });
    const server = await school.start();
    const api = await signedIn(server);
    const [group] = await api('GET /admin/vocabulary-groups');
    const [edited, deleted] = await api('GET /admin/words');
    await api(`PUT /admin/vocabulary-groups/${group.id}`, { name: 'Ours' });
    await api(`PUT /admin/words/${edited.id}`, { meanings: { en: 'our meaning' } });
    await api(`DELETE /admin/words/${deleted.id}`);
    await api('PUT /system-settings/contact_info', { value: '{"systemName":"Our school"}' });
    const state = () =>
      Promise.all([api('GET /admin/words'), api('GET /system-settings/system-info')]);
    const before = await state();

    const result = await school.run(['seed'], { ADMIN_PASSWORD: 'Changed-later1' });
    expect(result).toEqual({ status: 0, stdout: 'Nothing was missing.\n', stderr: '' });
    expect(await state()).toEqual(before);
    expect(await groupNames(server)).toEqual(['Ours']);
  });

  it('gives a free course that leads through a lesson, the words and the grammar', async () => {
    const api = await signedIn(await installation({ MONGODB_URI: newDatabaseUri() }).start());
    const [words] = (await api('GET /vocabulary-groups')).items;
    const [grammar] = (await api('GET /grammar-groups')).items;
    expect(grammar).toMatchObject({ free: true, itemCount: 6 });
    const steps = [{ kind: 'lesson' }, { groupId: words.id }, { groupId: grammar.id }];
    expect(await api('GET /admin/courses')).toMatchObject([
      { free: true, status: 'published', units: [{ steps }] },
    ]);
  });

  it('with --demo adds marked accounts that can sign in, and their activity, once', async () => {
    const MONGODB_URI = newDatabaseUri();
    const school = installation({ MONGODB_URI });
    const { stdout } = await school.run(['seed', '--demo']);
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
      ['sample-learner@example.com', 'student', 'trial'],
      ['sample-expired@example.com', 'student', 'expired'],
    ]);
    const db = (await openClient(MONGODB_URI)).db();
    expect(await db.collection('answers').countDocuments()).toBe(24);
  });
});
