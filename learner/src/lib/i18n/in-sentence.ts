/** The names of languages are written as labels. Within a sentence, Vietnamese has no capital in “tiếng”. */
export const inSentence = (names: string): string => names.replaceAll('Tiếng ', 'tiếng ');
