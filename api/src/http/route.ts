import { contract, type RouteKey, type Routes } from '@hangil/shared/contract';
import type { Endpoint } from '@hangil/shared/http/endpoint';
import type { Language } from '@hangil/shared/language/languages';
import type { Request, Response } from 'express';
import type * as z from 'zod';
import { AppError } from '../platform/app-error';
import type { SignedIn } from '../platform/caller';
import type { Context } from '../platform/context';
import { toJson } from '../platform/kept-json';
import { Download } from './download';
import { answerLanguage, requestedLanguage } from './language';
import { bodyReaderFor, rawBodyOf } from './read-body';
import { gateFor, type Input } from './validate';

/** All that a handler sees of its request. */
interface Call<Declared extends Endpoint> extends Input<Declared> {
  ctx: Context;
  /** For a route that needs a login. */
  caller: SignedIn;
  /** For a public route, which answers with or without one. */
  visitor: SignedIn | undefined;
  /** For a route with an upload. */
  file: { name: string; bytes: Buffer };
  /** For a route with `rawBody`. */
  rawBody: Buffer;
  header: (name: string) => string | undefined;
  /** The language to answer in, and the one that the caller asked for, if any. */
  language: Language;
  requestedLanguage: Language | undefined;
  setHeader: (name: string, value: string) => void;
}

type Result<Output> = Output extends Blob ? Download : Output;

type Handler<Declared extends Endpoint> = (
  call: Call<Declared>,
) => Result<z.output<Declared['response']>> | Promise<Result<z.output<Declared['response']>>>;

export interface Route {
  /** `METHOD /path`, with `{name}` for a parameter. */
  key: string;
  endpoint: Endpoint;
  serve: (
    ctx: Context,
    visitor: SignedIn | undefined,
    req: Request,
    res: Response,
  ) => Promise<void>;
}

export function routeFor<Declared extends Endpoint>(
  key: string,
  endpoint: Declared,
  handle: Handler<Declared>,
): Route {
  const readBody = bodyReaderFor(endpoint);
  const gate = gateFor(endpoint);
  const serve: Route['serve'] = async (ctx, visitor, req, res) => {
    await readBody(req, res);
    const result: unknown = await handle({
      ...(await gate(req)),
      ctx,
      visitor,
      get caller() {
        if (!visitor) throw new AppError('unauthenticated');
        return visitor;
      },
      get file() {
        if (!req.file) throw new AppError('file_required');
        return { name: req.file.originalname.normalize('NFC'), bytes: req.file.buffer };
      },
      rawBody: rawBodyOf(req),
      header: (name) => req.get(name),
      language: answerLanguage(req),
      requestedLanguage: requestedLanguage(req),
      setHeader: (name, value) => res.set(name, value),
    });
    if (result instanceof Download) return result.send(req, res);
    res.statusCode = endpoint.status ?? 200;
    if (endpoint.status === 204) return void res.end();
    // Not `res.json`, which would write a cached answer out again, and parse its own headers.
    res.setHeader('Content-Type', 'application/json; charset=utf-8');
    res.end(toJson(result));
  };
  return { key, endpoint, serve };
}

/** Serves one route of the contract. */
export function route<Key extends RouteKey>(key: Key, handle: Handler<Routes[Key]>): Route {
  return routeFor(key, contract[key], handle);
}
