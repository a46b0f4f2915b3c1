import type { PictureSize } from '@hangil/shared/media/sizes';
import { LRUCache } from 'lru-cache';
import type { ResizeOptions } from 'sharp';
import { loadSharp } from '../../platform/sharp';

/** About twice the largest that each is drawn on a phone, for dense screens. */
const SHAPES: Record<PictureSize, ResizeOptions> = {
  avatar: { width: 160, height: 160, fit: 'cover' },
  card: { width: 640, height: 640, fit: 'inside' },
};

interface Order {
  size: PictureSize;
  read: () => Promise<Buffer>;
}

// A stored file never changes, so no copy goes out of date.
const copies = new LRUCache<string, Buffer, Order>({
  maxSize: 32 * 1024 * 1024,
  sizeCalculation: (bytes) => bytes.length,
  // Making room must not fail a copy that is still being made.
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: { size, read } }) => {
    const sharp = await loadSharp();
    return sharp(await read(), { animated: true })
      .resize({ ...SHAPES[size], withoutEnlargement: true })
      .webp()
      .timeout({ seconds: 30 })
      .toBuffer();
  },
});

/** Made once in each process, however many ask at the same time. */
export const resized = (id: string, order: Order): Promise<Buffer> =>
  copies.forceFetch(`${id}:${order.size}`, { context: order });
