export const CODE_LENGTH = 6;
export const CODE_LIFETIME_MINUTES = 10;
export const CODE_RESEND_SECONDS = 60;

/** The date of the terms and privacy policy, recorded with each consent. */
export const TERMS_VERSION = '2024-12-15';

export const INVITATION_DAYS = 14;
export const INVITATION_PATH = '/invitation';

export const REFERENCE_LENGTH = 6;
/** What an applicant quotes to the school, so that an admin verifies their attempt and no other. */
export const referenceOf = (ticket: string): string =>
  ticket.slice(0, REFERENCE_LENGTH).toUpperCase();
