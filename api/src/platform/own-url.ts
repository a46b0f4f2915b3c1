import type { Context } from './context';

/** Never from a request's Host header, which whoever asks can choose. */
export function ownUrl({ config, listeningAt }: Context, path: string): string {
  const origin = config.publicUrl ?? listeningAt;
  if (!origin) throw new Error('PUBLIC_URL is not set, and no server is listening');
  return origin + path;
}
