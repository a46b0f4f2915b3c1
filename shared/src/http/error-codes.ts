/** Every `code` of a failure, with its HTTP status. */
export const ERROR_STATUS = {
  validation_failed: 400,
  malformed_request: 400,
  unauthenticated: 401,
  subscription_required: 402,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  body_too_large: 413,
  rate_limited: 429,
  server_error: 500,
  database_unavailable: 503,
  maintenance: 503,

  invalid_credentials: 400,
  invalid_code: 400,
  reset_expired: 400,
  email_unknown: 404,
  registration_not_found: 404,
  already_verified: 409,
  registration_contested: 409,
  account_locked: 429,
  code_too_soon: 429,
  too_many_codes: 429,

  super_admin_only: 403,
  reset_disabled: 403,
  last_super_admin: 409,
  setting_exists: 409,

  file_required: 400,
  file_too_large: 413,
  image_too_large: 413,
  unsupported_media: 400,
  link_expired: 403,

  group_empty: 400,
  answer_id_reused: 409,

  characters_lost: 400,
  unreadable_file: 400,
  no_words_found: 400,
  too_many_rows: 413,
  archive_too_large: 413,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;
