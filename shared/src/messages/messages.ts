import type en from './en.json';

/** The wording that the API and both front ends have in common. */
export type CommonMessages = typeof en;
export type ValidationKey = keyof CommonMessages['validation'];
