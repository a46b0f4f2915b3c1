import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import express, { type RequestHandler } from 'express';

/** The copies that the build makes, smallest first. */
const ENCODINGS = [
  { name: 'br', suffix: '.br' },
  { name: 'gzip', suffix: '.gz' },
];

/** Files with hashed names. A missing one must be a 404, never the page, or a stale tab runs HTML as script. */
export function assets(directory: string): RequestHandler {
  const files = new Set(existsSync(directory) ? readdirSync(directory) : []);
  const serve = express.static(directory, { immutable: true, maxAge: '1y', fallthrough: false });
  return (req, res, next) => {
    const file = req.path.slice(1);
    const encoding = ENCODINGS.find(
      ({ name, suffix }) => files.has(file + suffix) && req.acceptsEncodings(name),
    );
    res.vary('Accept-Encoding');
    if (encoding) {
      res.type(path.extname(file)).set('Content-Encoding', encoding.name);
      req.url = `/${file}${encoding.suffix}`;
    }
    serve(req, res, (error?: unknown) => {
      // The refusal that follows is plain JSON.
      if (!res.headersSent)
        for (const header of ['Content-Encoding', 'Content-Type']) res.removeHeader(header);
      next(error);
    });
  };
}
