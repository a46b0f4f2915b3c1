import { type Language, LANGUAGE_DETAILS, languageOfTag } from '@hangil/shared/language/languages';

export interface Spoken {
  text: string;
  language: Language;
  /** A teacher's recording, which always comes before the device's voice. */
  audioUrl?: string | null;
}

/** Android lists voices that it lacks, and then never starts. */
const START_TIMEOUT_MS = 4000;

const synthesis = (): SpeechSynthesis | undefined => window.speechSynthesis;
// Asking once makes the browser start loading its voices, which arrive late.
synthesis()?.getVoices();

let recording: HTMLAudioElement | undefined;

export function stopSpeaking(): void {
  recording?.pause();
  synthesis()?.cancel();
}

/** Notes in brackets are not said, and desktop Chrome cuts off anything long. */
export function sentencesOf(text: string): string[] {
  const said = text.replace(/\([^)]*\)|\[[^\]]*\]/g, ' ').replace(/\s*[/;]\s*/g, ', ');
  const sentences = (said.trim() ? said : text).match(/[^.!?…]+[.!?…]*/g) ?? [];
  return sentences.map((sentence) => sentence.replace(/\s+/g, ' ').trim()).filter(Boolean);
}

function synthesise({ text, language }: Spoken, rate: number): Promise<boolean> {
  const speaker = synthesis();
  const voices = speaker?.getVoices() ?? [];
  // eSpeak mispronounces Korean and must not teach it.
  const voice = voices.find(
    ({ lang, name, voiceURI }) =>
      languageOfTag(lang) === language && !/espeak|speechd/i.test(name + voiceURI),
  );
  if (!speaker || (voices.length > 0 && !voice)) return Promise.resolve(false);

  return new Promise((resolve) => {
    setTimeout(() => resolve(false), START_TIMEOUT_MS);
    for (const sentence of sentencesOf(text)) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      utterance.lang = LANGUAGE_DETAILS[language].locale;
      utterance.rate = rate;
      if (voice) utterance.voice = voice;
      utterance.addEventListener('start', () => resolve(true));
      utterance.addEventListener('error', ({ error }) =>
        resolve(error === 'canceled' || error === 'interrupted'),
      );
      speaker.speak(utterance);
    }
  });
}

/** Resolves to whether this device could say it. */
export async function speak(spoken: Spoken, rate = 1): Promise<boolean> {
  stopSpeaking();
  if (!spoken.audioUrl) return synthesise(spoken, rate);
  recording = new Audio(spoken.audioUrl);
  recording.playbackRate = rate;
  try {
    await recording.play();
    return true;
  } catch (error) {
    const replaced = error instanceof DOMException && error.name === 'AbortError';
    return replaced || synthesise(spoken, rate);
  }
}
