const SAMPLE_RATE = 8000;
const NOTES_HZ = [659, 523];
const NOTE_SAMPLES = SAMPLE_RATE / 2;

const ascii = (text: string): number[] => Array.from(text, (letter) => letter.charCodeAt(0));
const littleEndian = (value: number, bytes: number): number[] =>
  Array.from({ length: bytes }, (_, at) => (value >> (8 * at)) & 0xff);

/** A two-note chime as a WAV file, so that it is played just as an exam's recording is. */
export function chime(): Blob {
  const samples = NOTES_HZ.flatMap((hertz) =>
    Array.from(
      { length: NOTE_SAMPLES },
      (_, at) =>
        128 + 90 * (1 - at / NOTE_SAMPLES) * Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE),
    ),
  );
  // PCM, one channel, samples and bytes a second, one byte of eight bits for each sample.
  const format = [
    littleEndian(1, 2),
    littleEndian(1, 2),
    littleEndian(SAMPLE_RATE, 4),
    littleEndian(SAMPLE_RATE, 4),
    littleEndian(1, 2),
    littleEndian(8, 2),
  ].flat();
  const chunk = (name: string, bytes: number[]): number[] => [
    ...ascii(name),
    ...littleEndian(bytes.length, 4),
    ...bytes,
  ];
  const file = chunk('RIFF', [
    ...ascii('WAVE'),
    ...chunk('fmt ', format),
    ...chunk('data', samples),
  ]);
  return new Blob([Uint8Array.from(file)], { type: 'audio/wav' });
}
