import { RequestError } from '@hangil/shared/http/request-error';
import { send } from '@hangil/shared/http/transport';
import simpleRestProvider from 'ra-data-simple-rest';
import { HttpError } from 'react-admin';
import { connection, readableMessage } from './connection';

export const dataProvider = simpleRestProvider('/api/admin', async (url, options = {}) => {
  try {
    const { status, headers, body } = await send(connection, String(url), {
      method: options.method,
      body: typeof options.body === 'string' ? options.body : undefined,
      signal: options.signal ?? undefined,
    });
    return { status, headers, body: '', json: body };
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    // react-admin marks the fields in `body.errors`, and takes a form with none to be saved.
    const errors = { root: error.message, ...error.errors };
    throw new HttpError(readableMessage(error), error.status, { errors });
  }
});
