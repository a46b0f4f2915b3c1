import { picture } from './factories';
import type { TestApp } from './test-app';

type Client = TestApp['anonymous'];

export const post = async (client: Client, fields: object = {}) =>
  (
    await client
      .post('/posts', { title: 'A question', body: 'When is 은 right?', ...fields })
      .expect(201)
  ).body;

export const comment = async (
  client: Client,
  { id }: { id: string },
  body = 'An answer',
  parent?: { id: string },
) => (await client.post(`/posts/${id}/comments`, { body, parentId: parent?.id }).expect(201)).body;

export async function uploadPicture(client: Client) {
  const bytes = await picture().png().toBuffer();
  return (await client.post('/pictures').attach('file', bytes, 'a.png').expect(201)).body;
}
