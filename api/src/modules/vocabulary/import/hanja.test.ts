import { describe, expect, it } from 'vitest';
import { makeGroup } from '../../../testing/factories';
import { testApp } from '../../../testing/test-app';
import { exportRows } from './export-rows';
import { planGroup } from './store/plan-group';
import { readList, upload } from './testing/lists';

const STORED = {
  _id: 'a'.repeat(24),
  word: '공부하다',
  meanings: { vi: 'học' },
  partOfSpeech: 'verb',
  conjugationClass: '하다',
  hanja: '工夫하다',
  hanViet: 'công phu',
  falseFriend: { vi: 'Chỉ là học.' },
};

async function imported(file: string, stored: object[] = []) {
  const list = await readList(file);
  const { steps, notices } = await planGroup(list.entries, stored);
  expect(list.problems).toEqual([]);
  return {
    steps,
    words: steps.map(({ content: { word, hanja, hanViet } }) => [word, hanja, hanViet].join('|')),
    notices: [...list.notices, ...notices.map(({ line, code }) => `${line} ${code}`)],
  };
}

describe('columns', () => {
  const rows =
    '학교,學校,học hiệu,trường học\n친구,親舊,thân cựu,bạn bè\n학생,學生,học sinh,học sinh';

  it.each([
    'Từ,Hán tự,Hán Việt,Nghĩa\n',
    'Từ vựng,Chữ Hán,Nghĩa Hán Việt,Nghĩa\n',
    'Word,Hanja,Sino-Vietnamese,Meaning\n',
    'Word,Hanja,Hanja reading,Meaning\n',
    '단어,한자,한자음,뜻\n',
    '',
  ])('are found under the header %j', async (header) => {
    expect((await readList(header + rows)).roles).toEqual([
      'word',
      'hanja',
      'hanViet',
      'meaning.vi',
    ]);
  });

  it.each([
    ['학교,學校,trường học,học hiệu\n친구,親舊,bạn bè,thân cựu', 'word hanja meaning.vi hanViet'],
    ['학교,學校,học hiệu,school\n친구,親舊,thân cựu,friend', 'word hanja hanViet meaning.en'],
    ['학교,學校,trường học,school\n학생,學生,học sinh,student', 'word hanja meaning.vi meaning.en'],
    ['학생,學生,học sinh\n준비,準備,chuẩn bị', 'word hanja meaning.vi'],
    ['Từ,Tiếng Trung,Nghĩa\n친구,朋友,bạn bè', 'word ignore meaning.vi'],
  ])('tell a reading from a meaning, and hanja from Chinese (%#)', async (file, roles) => {
    expect((await readList(file)).roles.join(' ')).toBe(roles);
  });
});

it('keeps a word whose hanja, reading or class is bad, and says so', async () => {
  const { words, notices } = await imported(
    [
      'Từ,Nghĩa,Hán tự,Hán Việt,Cách chia',
      '학교,trường,學校,học,',
      '버스,xe buýt,bus,,',
      '물,nước,물,thuỷ,',
      '친구,bạn,親?,thân,',
      '가다,đi,,,ㅂ 불규칙',
      '학생,học sinh,學生 (học sinh),,',
      '준비,chuẩn bị,(準備),CHUẨN-BỊ,',
    ].join('\n'),
  );
  expect(words).toEqual([
    '학교|學校|',
    '버스||',
    '물||',
    '친구||',
    '가다||',
    '학생|學生|học sinh',
    '준비|準備|chuẩn bị',
  ]);
  expect(notices).toEqual([
    '2 bad_reading',
    '3 bad_hanja',
    '4 reading_without_hanja',
    '5 bad_hanja',
    '6 bad_class',
  ]);
});

describe('importing again', () => {
  it('keeps the fields that the file has no column for', async () => {
    const { steps } = await imported('Từ,Nghĩa\n공부하다,học bài', [STORED]);
    const { _id, ...kept } = STORED;
    expect(steps[0].content).toMatchObject({ ...kept, meanings: { vi: 'học bài' } });
  });

  it('takes a reading for the stored hanja', async () => {
    const { words } = await imported('Từ,Nghĩa,Hán Việt\n공부하다,học,công phù', [STORED]);
    expect(words).toEqual(['공부하다|工夫하다|công phù']);
  });

  const edited = exportRows([STORED], 'ko', 'vi').join('\n').replace('工夫', '功夫');
  it.each(['Từ,Nghĩa,Hán tự\n공부하다,học,功夫하다', edited])(
    'drops the reading of hanja that changed (%#)',
    async (file) => {
      expect(await imported(file, [STORED])).toMatchObject({
        words: ['공부하다|功夫하다|'],
        notices: ['2 reading_removed'],
      });
    },
  );
});

describe('an imported word', () => {
  const app = testApp();

  it('is found as a relative, with no reading until a teacher gives one', async () => {
    const { id, words } = await makeGroup(app, {
      words: [{ word: '학생', meanings: { vi: 'học sinh' }, hanja: '學生' }],
    });
    const teacher = await app.signIn('teacher');
    await upload(teacher, 'Từ,Hán tự,Nghĩa\n학교,學校,trường học', { groupId: id }).expect(200);
    const { body } = await teacher.get(`/words/${words[0].id}/relatives`);
    expect(body.roots[0].words).toMatchObject([{ word: '학교', hanja: '學校', hanViet: '' }]);
  });
});
