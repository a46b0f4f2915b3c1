/** What a header can say about its column. Of several in one header, the earliest here wins. */
export const LABEL_WORDS = {
  falseFriend: 'false friend, false friends, dễ nhầm, 혼동 주의',
  conjugationClass: 'conjugation class, cách chia, 활용 유형',
  hanViet: 'hán việt, âm hán, âm hán việt, hanviet, sino vietnamese, 한자음, 한월음, 한월어',
  hanja:
    'hanja, sino korean, chinese character, chinese characters, origin, hán tự, chữ hán, hán hàn, gốc hán, 한자, 한자어, 원어, 漢字',
  extra:
    'note, notes, comment, comments, remark, remarks, tag, tags, level, image, picture, photo, audio, sound, link, url, date, synonym, synonyms, antonym, antonyms, opposite, status, source, page, guid, notetype, homonym, frequency, conjugation, japanese, french, chinese, hanzi, kanji, 中文, 汉语, 日本語, ' +
    'ghi chú, chú thích, lưu ý, cấp độ, trình độ, hình, hình ảnh, ảnh, âm thanh, ngày, đồng nghĩa, trái nghĩa, nguồn, trang, đã thuộc, tiếng nhật, tiếng trung, ' +
    '비고, 메모, 참고, 태그, 등급, 급수, 수준, 난이도, 사진, 그림, 이미지, 음성, 날짜, 유의어, 동의어, 반의어, 반대말, 비슷한 말, 출처, 활용, 일본어, 중국어',
  partOfSpeech:
    'part of speech, parts of speech, pos, type, word type, word class, class, loại, loại từ, từ loại, 품사, 종류',
  pronunciation:
    'pronunciation, pronunciations, romanization, romanisation, romanized, romaja, reading, phonetic, phonetics, transcription, ipa, phát âm, phiên âm, cách đọc, 발음, 로마자, 읽기',
  example:
    'example, examples, sentence, sentences, usage, ví dụ, vd, câu, câu mẫu, mẫu câu, đặt câu, 예문, 예시, 용례, 문장, 예',
  meaning:
    'meaning, meanings, definition, definitions, translation, translations, gloss, explanation, nghĩa, ý nghĩa, định nghĩa, dịch, bản dịch, giải nghĩa, giải thích, 뜻, 뜻풀이, 의미, 번역, 해석, 정의, 설명',
  lesson:
    'lesson, unit, chapter, topic, theme, category, section, deck, week, group, bài, bài học, chương, chủ đề, chủ điểm, nhóm, tuần, buổi, 과, 단원, 주제, 분류, 범주, 차시',
  id: 'id',
  word: 'word, words, term, terms, vocabulary, vocab, headword, expression, phrase, từ, từ vựng, từ mới, cụm từ, thuật ngữ, 단어, 어휘, 낱말, 표제어, 표현, 용어',
  /** A card's sides say nothing about which language is studied. */
  front: 'front, question, mặt trước, câu hỏi, 앞면, 질문',
  back: 'back, answer, mặt sau, đáp án, 뒷면, 정답',
  index: 'no, nr, number, index, stt, tt, số, thứ tự, mã, 번호, 순번, 연번, 순서',
};
export type LabelKind = keyof typeof LABEL_WORDS;
