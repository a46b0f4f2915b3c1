import jwt from 'jsonwebtoken';
import * as z from 'zod';
import type { Context } from '../../platform/context';

type Audience = 'login' | 'reset';

const LIFETIMES = { login: '30d', reset: '10m' } as const;

const claims = z.object({ sub: z.string(), jti: z.string() });
type Claims = z.output<typeof claims>;

const seconds = (ctx: Context): number => Math.floor(ctx.clock.now().getTime() / 1000);

export function signToken(ctx: Context, audience: Audience, payload: Claims): string {
  return jwt.sign({ ...payload, iat: seconds(ctx) }, ctx.keys.token, {
    audience,
    expiresIn: LIFETIMES[audience],
  });
}

export function readToken(ctx: Context, audience: Audience, token: string): Claims | undefined {
  try {
    return claims.parse(
      jwt.verify(token, ctx.keys.token, {
        audience,
        algorithms: ['HS256'],
        clockTimestamp: seconds(ctx),
      }),
    );
  } catch {
    return undefined;
  }
}
