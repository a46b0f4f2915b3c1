import { headerReader } from '../../../../platform/sheets/header-words';

/** What a header can say about its column. Of several in one header, the earliest here wins. */
export const readLabel = headerReader({
  accepted:
    'accepted, accepted answers, also accept, alternatives, answer, answers, other answers, đáp án, đáp án khác, chấp nhận, 정답, 다른 정답, 허용 답안, 인정 답안',
  example:
    'example, examples, sentence, sentences, ex, ví dụ, vd, câu, câu mẫu, đặt câu, 예문, 예시, 용례, 문장, 보기, 예',
  usage:
    'usage, use, uses, how to use, when to use, rule, rules, formation, conjugation, cách dùng, cách sử dụng, sử dụng, cách chia, cách kết hợp, quy tắc, lưu ý, chú ý, 용법, 사용법, 쓰임, 활용, 결합 정보, 형태 정보, 주의',
  translation: 'translation, translations, dịch, bản dịch, dịch nghĩa, 번역, 해석',
  content:
    'content, meaning, meanings, explanation, description, definition, function, nghĩa, ý nghĩa, định nghĩa, giải thích, giải nghĩa, nội dung, mô tả, chức năng, 의미, 뜻, 설명, 내용, 기능',
  extra:
    'note, notes, comment, comments, remarks, tag, tags, level, page, source, status, date, link, type, id, ghi chú, chú thích, cấp độ, trình độ, trang, nguồn, ngày, loại, phân loại, 비고, 메모, 참고, 등급, 급수, 수준, 출처, 분류',
  index: 'no, nr, number, index, stt, tt, số, thứ tự, 번호, 순번, 연번',
  lesson:
    'lesson, unit, chapter, topic, week, group, bài, bài học, chương, chủ đề, nhóm, tuần, buổi, 과, 단원, 주제, 차시',
  pattern:
    'pattern, patterns, structure, form, formula, cấu trúc, mẫu câu, mẫu, công thức, 문형, 형태, 구조, 표현',
  title: 'title, grammar, point, ngữ pháp, điểm ngữ pháp, tiêu đề, văn phạm, 문법, 제목, 항목',
});

export type Label = ReturnType<typeof readLabel>;
