import { findPattern } from '@hangil/shared/grammar/find-pattern';
import type { Analyser } from '@hangil/shared/korean/written-words';

/** Each pattern as it shows among the analyser's morphemes, written apart from the finder. */
const TAGGED: Record<string, RegExp> = {
  '은/는': / [은는ㄴ]\/JX/,
  '이/가': / [이가]\/JK[SC]/,
  '을/를': / [을를ㄹ]\/JKO/,
  '와/과': / [와과]\/J/,
  에: / 에\/JKB/,
  에서: / 에서\/JK/,
  '(으)로': / 으?로\/JKB/,
  도: / 도\/JX/,
  '-고': / 고\/EC/,
  '-아/어서': / [아어여]서\/EC/,
  '-(으)면': / 으?면\/EC/,
  '-(으)니까': / 으?니까\/EC/,
  '-지만': / 지만\/EC/,
  '-(으)ㄴ/는데': / [ㄴ은는]데\/E/,
  '-았/었-': / [았었였]\/EP/,
  '-ㅂ/습니다': / [ㅂ습]니다\/EF/,
  '-고 싶다': / 고\/EC 싶\//,
  '-고 있다': / 고\/EC 있\//,
  '-지 않다': / 지\/EC (\S+\/JX )?않\//,
  '-(으)ㄹ 수 있다': / [ㄹ을]\/ETM 수\/NNB (\S+\/J\w+ )?있\//,
  '-(으)ㄹ 때': / [ㄹ을]\/ETM 때\//,
  '-기 때문에': / 기\/ETN 때문\//,
  '-아/어야 되다/하다': / [아어여]야\/EC [하되]\//,
  '안 + V': / 안\/MAG/,
};

/** The sentences carry no grammar labels, so this measures agreement with the analyser, not truth. */
export function measurePatterns(sentences: string[], analyse: Analyser): void {
  const trials = sentences.flatMap((sentence) => {
    const tags = analyse(sentence)
      .map(({ text, pos }) => ` ${text}/${pos}`)
      .join('');
    return Object.entries(TAGGED).map(([title, tagged]) => ({
      sentence,
      title,
      isTagged: tagged.test(tags),
    }));
  });
  for (const one of [analyse, undefined]) {
    for (const isTagged of [true, false]) {
      const own = trials.filter((trial) => trial.isTagged === isTagged);
      const results = own.map(({ title, sentence }) =>
        findPattern({ title, pattern: '' }, sentence, 'ko', one),
      );
      const unknown = results.filter((result) => result === 'unknown').length;
      const absent = results.filter((result) => result.length === 0).length;
      console.log(
        `${own.length} ${isTagged ? 'tagged' : 'untagged'} patterns, ${one ? 'with' : 'without'} the analyser: ${own.length - unknown - absent} found, ${unknown} unknown, ${absent} absent`,
      );
    }
  }
}
