export const PASSWORD_RULES = ['length', 'uppercase', 'digit', 'special'] as const;
type PasswordRule = (typeof PASSWORD_RULES)[number];

const PATTERNS: Record<PasswordRule, RegExp> = {
  length: /^.{8,}$/su,
  uppercase: /\p{Lu}/u,
  digit: /\d/,
  special: /[\p{P}\p{S}]/u,
};

export function meetsPasswordRule(password: string, rule: PasswordRule): boolean {
  return PATTERNS[rule].test(password.normalize('NFC'));
}

export function isAcceptablePassword(password: string): boolean {
  return PASSWORD_RULES.every((rule) => meetsPasswordRule(password, rule));
}

export const PASSWORD_STRENGTHS = ['weak', 'medium', 'strong', 'veryStrong'] as const;

/** Strong means accepted, so the meter never praises a password that the form refuses. */
export function passwordStrength(password: string): (typeof PASSWORD_STRENGTHS)[number] {
  const met = PASSWORD_RULES.filter((rule) => meetsPasswordRule(password, rule)).length;
  if (met < PASSWORD_RULES.length) return met >= 2 ? 'medium' : 'weak';
  return password.normalize('NFC').length >= 12 ? 'veryStrong' : 'strong';
}

// No look-alikes (0 and O, 1 and l), since these passwords are read out and copied by hand.
const ALPHABET = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export function generatePassword(): string {
  const characters = Array.from(crypto.getRandomValues(new Uint32Array(15)), (random) =>
    ALPHABET.charAt(random % ALPHABET.length),
  );
  const password = characters.join('').replace(/(.{5})(?!$)/g, '$1-');
  return isAcceptablePassword(password) ? password : generatePassword();
}
