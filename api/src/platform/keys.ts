import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  hkdfSync,
  type KeyObject,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';

/** Everything that is derived from `APP_SECRET`, with a separate key for each use. */
export interface Keys {
  token: KeyObject;
  /** A keyed hash of the parts. The first part names the purpose. */
  digest: (...parts: string[]) => string;
  seal: (text: string) => string;
  /** Undefined if it was sealed under another secret. */
  open: (sealed: string) => string | undefined;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function deriveKeys(secret: string): Keys {
  const derive = (use: string): KeyObject =>
    createSecretKey(Buffer.from(hkdfSync('sha256', secret, 'hangil', use, 32)));
  const [digestKey, sealKey] = [derive('digest'), derive('seal')];
  return {
    token: derive('token'),
    digest: (...parts) =>
      createHmac('sha256', digestKey).update(JSON.stringify(parts)).digest('base64url'),
    seal(text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv('aes-256-gcm', sealKey, nonce);
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
    },
    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      try {
        const decipher = createDecipheriv('aes-256-gcm', sealKey, bytes.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
        const body = decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES));
        return Buffer.concat([body, decipher.final()]).toString('utf8');
      } catch {
        return undefined;
      }
    },
  };
}

export function sameSecret(one: string, other: string): boolean {
  const [a, b] = [Buffer.from(one), Buffer.from(other)];
  return a.length === b.length && timingSafeEqual(a, b);
}
