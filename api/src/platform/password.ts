import { hash, verify } from '@node-rs/argon2';

/** Argon2id, with OWASP's first recommended costs. */
export const hashPassword = (password: string): Promise<string> =>
  hash(password, { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 });

/** With no hash to compare, it takes as long, so that timing does not show who has an account. */
export async function matchesHash(
  passwordHash: string | undefined,
  password: string,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password);
  await hashPassword(password);
  return false;
}
