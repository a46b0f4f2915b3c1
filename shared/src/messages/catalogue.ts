import type { Language } from '../language/languages';
import en from './en.json';
import ko from './ko.json';
import type { CommonMessages } from './messages';
import vi from './vi.json';

/** All three languages at once. The learner app loads only the file that it needs. */
export const commonMessages: Record<Language, CommonMessages> = { vi, en, ko };
