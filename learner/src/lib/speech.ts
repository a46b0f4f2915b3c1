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

/** Undefined when the device has none. A device that lists no voices at all may still have its default. */
function voiceFor(language: Language): SpeechSynthesisVoice | 'default' | undefined {
  const voices = synthesis()?.getVoices();
  if (voices?.length === 0) return 'default';
  // eSpeak mispronounces Korean and must not teach it.
  return voices?.find(
    ({ lang, name, voiceURI }) =>
      languageOfTag(lang) === language && !/espeak|speechd/i.test(name + voiceURI),
  );
}

/** Languages that the device was asked to say, and did not. */
const failed = new Set<Language>();

/** False when it is already known that this device cannot say it. */
export const mayBeHeard = ({ audioUrl, language }: Spoken): boolean =>
  Boolean(audioUrl) || (!failed.has(language) && voiceFor(language) !== undefined);

function synthesise(
  { text, language }: Spoken,
  rate: number,
  onEnd?: () => void,
): Promise<boolean> {
  const [speaker, voice] = [synthesis(), voiceFor(language)];
  if (!speaker || !voice) return Promise.resolve(false);

  return new Promise((resolve) => {
    setTimeout(() => resolve(false), START_TIMEOUT_MS);
    const sentences = sentencesOf(text);
    for (const [at, sentence] of sentences.entries()) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      utterance.lang = LANGUAGE_DETAILS[language].locale;
      utterance.rate = rate;
      if (voice !== 'default') utterance.voice = voice;
      utterance.addEventListener('start', () => resolve(true));
      utterance.addEventListener('error', ({ error }) =>
        resolve(error === 'canceled' || error === 'interrupted'),
      );
      if (onEnd && at === sentences.length - 1)
        for (const event of ['end', 'error']) utterance.addEventListener(event, onEnd);
      speaker.speak(utterance);
    }
  });
}

/** Resolves to whether it played. */
export async function playRecording(address: string, rate = 1): Promise<boolean> {
  stopSpeaking();
  recording = new Audio(address);
  recording.playbackRate = rate;
  try {
    await recording.play();
    return true;
  } catch (error) {
    // Another sound took its place.
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Resolves to whether this device could say it. `onEnd` is called when its voice falls silent. */
export async function speak(spoken: Spoken, rate = 1, onEnd?: () => void): Promise<boolean> {
  stopSpeaking();
  if (spoken.audioUrl && (await playRecording(spoken.audioUrl, rate))) return true;
  const said = await synthesise(spoken, rate, onEnd);
  if (said) failed.delete(spoken.language);
  else failed.add(spoken.language);
  return said;
}
