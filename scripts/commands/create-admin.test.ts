import { describe, expect, it } from 'vitest';
import { newDatabaseUri } from '../../api/src/testing/test-app';
import { expectRefusal, installation, signedIn } from '../testing/installation';

describe('create-admin', () => {
  it('makes the only superAdmin before the first start, and recovers an account after', async () => {
    const school = installation({ MONGODB_URI: newDatabaseUri(), ADMIN_PASSWORD: undefined });
    const createAdmin = async (email: string) => {
      const { stdout } = await school.run(['create-admin', email]);
      return { email, password: stdout.match(/Password: (\S+)/)![1] };
    };
    const head = await createAdmin('Head@Example.com');
    const server = await school.start();
    expect((await server.call('GET /packages')).items).not.toEqual([]);
    const api = await signedIn(server, head);
    expect(await api('GET /admin/users')).toMatchObject([{ email: 'head@example.com' }]);

    const teacher = { email: 'teacher@example.com', password: 'Forgotten-1' };
    await api('POST /admin/users', { ...teacher, role: 'teacher' });
    const oldLogin = await signedIn(server, teacher);
    const { user } = await server.call('POST /auth/login', await createAdmin(teacher.email));
    expect(user.role).toBe('superAdmin');
    await expect(oldLogin('GET /admin/words')).rejects.toThrow('401');
    await expect(signedIn(server, teacher)).rejects.toThrow('POST /auth/login: 4');
  });

  it('says so when it makes a new database, as in the wrong folder', async () => {
    const school = installation();
    const { stderr } = await school.run(['create-admin', 'head@example.com']);
    expect(stderr).toContain(`Making a new database in ${school.directory}.`);
  });

  it('refuses what is not an address', async () => {
    expectRefusal(await installation().run(['create-admin', 'head']), /not an e-mail address/);
  });
});
