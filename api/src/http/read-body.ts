import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import type { Endpoint } from '@hangil/shared/http/endpoint';
import { isObject } from '@hangil/shared/validation/json';
import { json, type Request, type Response } from 'express';
import multer from 'multer';
import { AppError } from '../platform/app-error';
import { codeOf } from '../platform/operator-error';

const MEGABYTE = 1024 * 1024;

const DEEPEST_NESTING = 20;

type BodyReader = (req: Request, res: Response) => Promise<void>;

const nestsWithin = (value: unknown, depth: number): boolean =>
  !isObject(value) ||
  (depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1)));

/** Named fields: not a list, not a query operator, and not so deep that it overflows the stack. */
const isForm = (body: unknown): boolean =>
  !Array.isArray(body) &&
  !Object.keys(body ?? {}).some((field) => field.startsWith('$')) &&
  nestsWithin(body, DEEPEST_NESTING);

const rawBodies = new WeakMap<IncomingMessage, Buffer>();

export const rawBodyOf = (req: Request): Buffer => rawBodies.get(req) ?? Buffer.alloc(0);

function jsonReader({ maxBodyBytes: limit = MEGABYTE / 4, rawBody }: Endpoint): BodyReader {
  const verify = (req: IncomingMessage, _res: unknown, bytes: Buffer): void => {
    if (rawBody) rawBodies.set(req, bytes);
  };
  // Whatever its declared type, or a change sent as a form would be ignored and still get a 200.
  const parseJson = promisify(json({ limit, type: () => true, verify }));
  return async (req, res) => {
    try {
      await parseJson(req, res);
    } catch (error) {
      const tooLarge = error instanceof Error && 'status' in error && error.status === 413;
      throw new AppError(tooLarge ? 'body_too_large' : 'malformed_request');
    }
    if (!isForm(req.body)) throw new AppError('malformed_request');
  };
}

function uploadReader(maxBytes: number): BodyReader {
  const limits = {
    fileSize: maxBytes,
    files: 1,
    fields: 20,
    fieldSize: 20_000,
    // Otherwise `a[4294967294]` becomes a list of that length.
    fieldNestingDepth: 0,
  };
  const parse = multer({ limits, defParamCharset: 'utf8' }).single('file');
  return async (req, res) => {
    const error = await new Promise((resolve) => void parse(req, res, resolve));
    const code = codeOf(error);
    if (code === 'LIMIT_FILE_SIZE')
      throw new AppError('file_too_large', { values: { limit: maxBytes / MEGABYTE } });
    if (code === 'LIMIT_FIELD_VALUE') throw new AppError('body_too_large');
    if (error && code !== 'LIMIT_UNEXPECTED_FILE') throw new AppError('malformed_request');
    if (error || !req.file) throw new AppError('file_required');
  };
}

/** Runs after the access check, so that nobody can make us buffer what they may not send. */
export function bodyReaderFor(endpoint: Endpoint): BodyReader {
  if (endpoint.ignoresBody) return () => Promise.resolve();
  return endpoint.upload ? uploadReader(endpoint.upload.maxBytes) : jsonReader(endpoint);
}
