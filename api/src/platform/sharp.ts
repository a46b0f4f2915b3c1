import type sharp from 'sharp';

/** On first use, since it is slow to load and most commands touch no picture. */
export const loadSharp = async (): Promise<typeof sharp> => (await import('sharp')).default;
