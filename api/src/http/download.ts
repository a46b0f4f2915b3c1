import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import { codeOf } from '../platform/operator-error';

interface Stored {
  /** To save it under. Such a file is kept out of the browser's cache. */
  name?: string;
  type: string;
  size: number;
  /** Bytes from `start` to `end`, both included. */
  open: (start: number, end: number) => Readable;
}

type Content = { name: string; type: string; bytes: Buffer } | Stored;

/** Express keeps only what follows a slash, and "Lớp 10/1" is a usual name for a class. */
const asFileName = (name: string): string => name.replace(/[\\/:*?"<>|\s]+/g, ' ');

/** What a handler returns for a file: named bytes to save, or a stored file, which is streamed. */
export class Download {
  readonly #content: Content;

  constructor(content: Content) {
    this.#content = content;
  }

  async send(req: Request, res: Response): Promise<void> {
    const content = this.#content;
    if ('bytes' in content) {
      res.attachment(asFileName(content.name)).type(content.type).send(content.bytes);
      return;
    }
    const { name, type, size, open } = content;
    const ranges = req.range(size, { combine: true });
    if (ranges === -1) {
      res.status(416).set('Content-Range', `bytes */${size}`).end();
      return;
    }
    const range =
      typeof ranges === 'object' && ranges.type === 'bytes' && ranges.length === 1
        ? ranges[0]
        : undefined;
    const { start, end } = range ?? { start: 0, end: size - 1 };
    if (range) res.status(206).set('Content-Range', `bytes ${start}-${end}/${size}`);
    if (name) res.attachment(name);
    res.type(type).set({
      'Accept-Ranges': 'bytes',
      'Content-Length': String(end - start + 1),
      'Cache-Control': name ? 'no-store' : 'private, max-age=3600',
    });
    await pipeline(open(start, end), res).catch((error: unknown) => {
      // Players drop a connection whenever they seek.
      if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  }
}
