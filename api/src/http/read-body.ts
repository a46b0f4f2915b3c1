import { promisify } from 'node:util';
import type { Endpoint } from '@hangil/shared/http/endpoint';
import { json, type Request, type Response } from 'express';
import multer, { MulterError } from 'multer';
import { AppError } from '../platform/app-error';

const MEGABYTE = 1024 * 1024;

type BodyReader = (req: Request, res: Response) => Promise<void>;

const readJson: BodyReader = async (req, res) => {
  try {
    await parseJson(req, res);
  } catch (error) {
    const tooLarge = error instanceof Error && 'status' in error && error.status === 413;
    throw new AppError(tooLarge ? 'body_too_large' : 'malformed_request');
  }
};
const parseJson = promisify(json({ limit: '256kb' }));

function uploadReader(maxBytes: number): BodyReader {
  const limits = { fileSize: maxBytes + 1, files: 1, fields: 20, fieldSize: 20_000 };
  const parse = multer({ limits, defParamCharset: 'utf8' }).single('file');
  const tooLarge = (): AppError =>
    new AppError('file_too_large', { values: { limit: maxBytes / MEGABYTE } });
  return async (req, res) => {
    const error = await new Promise((resolve) => void parse(req, res, resolve));
    if (error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE') throw tooLarge();
    if (error instanceof MulterError && error.code === 'LIMIT_UNEXPECTED_FILE')
      throw new AppError('file_required');
    if (error) throw new AppError('malformed_request');
    if (!req.file) throw new AppError('file_required');
    if (req.file.size > maxBytes) throw tooLarge();
  };
}

/** Runs after the access check, so that nobody can make us buffer what they may not send. */
export const bodyReaderFor = ({ upload }: Endpoint): BodyReader =>
  upload ? uploadReader(upload.maxBytes) : readJson;
