export const PICTURE_SIZES = ['avatar', 'card'] as const;
export type PictureSize = (typeof PICTURE_SIZES)[number];

/** A picture's signed link, for a smaller copy of it. */
export const atSize = (link: string, size: PictureSize): string => `${link}&size=${size}`;
