/** Rounded up to a tenth, so that a file just over a limit never reads as the limit itself. */
export const megabytes = (bytes: number): number => Math.ceil((bytes / 1024 / 1024) * 10) / 10;
