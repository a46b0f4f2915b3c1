interface Conversions {
  parse: (html: string) => string;
  format: (value: string | null | undefined) => string;
}

/**
 * The rich text input reloads its document whenever the form's value changes, which would break
 * a syllable being composed and spoil undo. So it hears only of values that it did not write.
 */
export function withoutEcho(): Conversions {
  let written: string | undefined;
  let loaded = '';
  return {
    parse: (html) => (written = html),
    format(value) {
      if ((value ?? '') !== written) [loaded, written] = [value ?? '', undefined];
      return loaded;
    },
  };
}
