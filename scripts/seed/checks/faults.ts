export const unless = (holds: unknown, fault: string): string[] => (holds ? [] : [fault]);

export const repeatedIn = (texts: readonly string[]): string[] =>
  texts.filter((text, at) => texts.indexOf(text) < at);
