import { type Language, LANGUAGE_DETAILS } from '@hangil/shared/language/languages';

/** Recognition may exist and never answer, as in an iOS home-screen app. */
const ANSWER_TIMEOUT_MS = 12_000;
const AFTER_STOP_MS = 4000;

/** Why nothing was recognised. None of these is the learner's mistake. */
export type Trouble = 'absent' | 'denied' | 'noMicrophone' | 'silent';

/** The part of the Web Speech API that is used here. */
interface Recogniser {
  lang: string;
  maxAlternatives: number;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  onspeechstart: (() => void) | null;
  start: () => void;
  stop: () => void;
  abort: () => void;
}

function recogniserClass(): (new () => Recogniser) | undefined {
  return Reflect.get(window, 'SpeechRecognition') ?? Reflect.get(window, 'webkitSpeechRecognition');
}

export const canRecognise = (): boolean => recogniserClass() !== undefined;

const TROUBLES: Record<string, Trouble> = {
  'not-allowed': 'denied',
  'audio-capture': 'noMicrophone',
  'service-not-allowed': 'absent',
  'language-not-supported': 'absent',
};

export interface Listening {
  /** Every alternative that was heard. */
  heard: Promise<string[] | Trouble>;
  /** The learner has finished speaking. */
  finish: () => void;
  cancel: () => void;
}

export function listen(language: Language): Listening {
  const Recognition = recogniserClass();
  const recogniser = Recognition && new Recognition();
  let settle: (outcome: string[] | Trouble) => void = () => undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const giveUpAfter = (milliseconds: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => settle('silent'), milliseconds);
  };

  const heard = new Promise<string[] | Trouble>((resolve) => {
    settle = resolve;
    if (!recogniser) return resolve('absent');
    recogniser.lang = LANGUAGE_DETAILS[language].locale;
    recogniser.maxAlternatives = 5;
    recogniser.onresult = ({ results }) => {
      const texts = Array.from(results[0] ?? [], ({ transcript }) => transcript.trim()).filter(
        Boolean,
      );
      resolve(texts.length > 0 ? texts : 'silent');
    };
    recogniser.onerror = ({ error }) => resolve(TROUBLES[error] ?? 'silent');
    recogniser.onend = () => resolve('silent');
    recogniser.onspeechstart = () => giveUpAfter(ANSWER_TIMEOUT_MS);
    giveUpAfter(ANSWER_TIMEOUT_MS);
    recogniser.start();
  })
    .catch((): Trouble => 'absent')
    .finally(() => {
      clearTimeout(timer);
      recogniser?.abort();
    });

  return {
    heard,
    finish() {
      recogniser?.stop();
      giveUpAfter(AFTER_STOP_MS);
    },
    cancel: () => settle('silent'),
  };
}
