export const CODE_LENGTH = 6;
export const CODE_LIFETIME_MINUTES = 10;
export const CODE_RESEND_SECONDS = 60;

/** The date of the terms and privacy policy, recorded with each consent. */
export const TERMS_VERSION = '2024-12-15';
