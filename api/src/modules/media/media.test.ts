import { atSize } from '@hangil/shared/media/sizes';
import { EXAM } from '@hangil/shared/testing/papers';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { HOUR } from '../../platform/clock';
import { makeGroup, picture, recording } from '../../testing/factories';
import { refusal, testApp } from '../../testing/test-app';

const app = testApp();
const MEGABYTE = 1024 * 1024;
let teacher;
beforeEach(async () => {
  teacher = await app.signIn('teacher');
});

const upload = (bytes: Buffer, fields = {}) =>
  teacher.post('/admin/media').field(fields).attach('file', bytes, 'picture.png');
const open = (url: string) => app.anonymous.get(url.replace('/api', '')).responseType('blob');
const stored = async (bytes: Buffer) =>
  (await open((await upload(bytes).expect(201)).body.url).expect(200)).body;

describe('a picture', () => {
  test.each(['png', 'jpeg', 'gif'] as const)('in %s keeps only its pixels', async (format) => {
    const original = await picture(2400, 600).toFormat(format).toBuffer();
    const bytes = await stored(Buffer.concat([original, Buffer.from('<script>hidden</script>')]));
    expect(await sharp(bytes).metadata()).toMatchObject({
      format: 'webp',
      width: 1200,
      height: 300,
    });
    expect(bytes.includes('hidden')).toBe(false);
  });

  test("from a phone is turned upright and loses the camera's notes", async () => {
    const photo = picture(40, 20).withExif({ IFD0: { Artist: 'Private' } });
    const bytes = await stored(await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer());
    const { width, height, exif } = await sharp(bytes).metadata();
    expect({ width, height, exif }).toEqual({ width: 20, height: 40, exif: undefined });
  });

  test('that moves keeps its frames', async () => {
    const frames = [await picture().png().toBuffer(), await picture().negate().png().toBuffer()];
    const gif = await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer();
    const { url } = (await upload(gif)).body;
    for (const link of [url, atSize(url, 'avatar'), atSize(url, 'card')])
      expect((await sharp((await open(link)).body).metadata()).pages).toBe(2);
  });

  test('is sent at the size at which it is shown, for as long as it is stored', async () => {
    const imageId = (await upload(await picture(2400, 1200).png().toBuffer())).body.id;
    const { words } = await makeGroup(app);
    const { imageUrl } = (await teacher.put(`/admin/words/${words[0].id}`, { imageId })).body;
    const avatarUrl = imageUrl.replace('=card', '=avatar');
    const shapeOf = async (url: string) => sharp((await open(url).expect(200)).body).metadata();
    expect(await shapeOf(imageUrl)).toMatchObject({ width: 640, height: 320 });
    expect(await shapeOf(avatarUrl)).toMatchObject({ width: 160, height: 160 });
    await open(imageUrl.replace('=card', '=poster')).expect(400);
    await app.erase('media.files');
    await open(imageUrl).expect(404);
  });

  test('may be 5 MB and no more', async () => {
    const png = await picture().png().toBuffer();
    await upload(Buffer.concat([png], 5 * MEGABYTE)).expect(201);
    await upload(Buffer.concat([png], 5 * MEGABYTE + 1)).expect(refusal('image_too_large'));
  });

  test('is judged by its content, not by its name', async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>');
    const others = [svg, Buffer.alloc(0), await picture().tiff().toBuffer(), recording()];
    for (const bytes of others) {
      await upload(bytes, { kind: 'image' }).expect(refusal('unsupported_image'));
    }
    const png = await picture(200, 200).png().toBuffer();
    await upload(png, { kind: 'audio' }).expect(refusal('unsupported_audio'));
    await upload(png.subarray(0, -60)).expect(refusal('damaged_image'));
  });

  test('that claims a huge size is refused', async () => {
    const jpeg = await picture().jpeg().toBuffer();
    const size = jpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5;
    jpeg.writeUInt16BE(20_000, size);
    jpeg.writeUInt16BE(20_000, size + 2);
    await upload(jpeg).expect(refusal('damaged_image'));
  });
});

test('a recording of 10 MB is stored as it is, and a player can seek in it', async () => {
  const wav = recording(10 * MEGABYTE - 44);
  const { url, kind } = (await upload(wav).expect(201)).body;
  expect(kind).toBe('audio');
  const whole = await open(atSize(url, 'card')).expect('Content-Type', 'audio/wav').expect(200);
  expect(whole.body.equals(wav)).toBe(true);
  expect(whole.headers['x-content-type-options']).toBe('nosniff');
  const part = await open(url).set('Range', 'bytes=8-11').expect(206);
  expect([part.body.toString(), part.headers['content-range']]).toEqual([
    'WAVE',
    `bytes 8-11/${wav.length}`,
  ]);
  await open(url).set('Range', `bytes=${wav.length}-`).expect(416);
});

test('a link opens its own file only, for six hours and a part of the seventh', async () => {
  const [one, other] = [(await upload(recording())).body, (await upload(recording())).body];
  for (const url of [
    `/api/media/${one.id}`,
    one.url.replace(one.id, other.id),
    one.url.replace(/pass=\d+/, 'pass=99999999'),
  ]) {
    await open(url).expect(403);
  }
  app.advance(6 * HOUR);
  await open(one.url).expect(200);
  app.advance(HOUR);
  await open(one.url).expect(403);
});

test('a word takes a stored file of the right kind, and gives learners its link', async () => {
  const audioId = (await upload(recording())).body.id;
  const { id, words } = await makeGroup(app, { free: true });
  const change = (fields: object) => teacher.put(`/admin/words/${words[0].id}`, fields);
  await change({ imageId: audioId }).expect(refusal('validation_failed'));
  await change({ audioId: '0'.repeat(24) }).expect(refusal('validation_failed'));
  await change({ audioId }).expect(200);

  const { body } = await (await app.signIn('student')).get(`/vocabulary-groups/${id}`);
  await open(body.words[0].audioUrl).expect(200);
  expect(JSON.stringify(await app.rows('auditentries'))).not.toContain('pass=');
  expect((await change({ audioId: null })).body.audioUrl).toBeNull();
});

test("a long recording fits an exam's section, and neither a question nor a word", async () => {
  const wav = recording(11 * MEGABYTE);
  const uploadLong = (bytes: Buffer) =>
    teacher.post('/admin/long-recordings').attach('file', bytes, 'section.wav');
  await upload(wav).expect(refusal('file_too_large'));
  await uploadLong(await picture().png().toBuffer()).expect(refusal('unsupported_audio'));
  const { id: audioId, url } = (await uploadLong(wav).expect(201)).body;
  expect((await open(url).expect(200)).body.equals(wav)).toBe(true);

  const save = (section: object) =>
    teacher.post('/admin/practice-exams', { ...EXAM, status: 'draft', sections: [section] });
  await save({ audioId }).expect(201);
  await save({ questions: [{ audioId }] }).expect(refusal('validation_failed'));
  const { words } = await makeGroup(app);
  await teacher
    .put(`/admin/words/${words[0].id}`, { audioId })
    .expect(refusal('validation_failed'));
});
