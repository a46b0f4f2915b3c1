import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { type School, unique } from './school';

/** Thirty days at 90,000 VND, and 30,000 for each further language. */
export const monthly = (school: School, fields: object = {}) =>
  school.api('POST /admin/packages', {
    name: unique('Month'),
    description: 'Every lesson for thirty days.',
    type: 'monthly',
    price: 90_000,
    extraLanguagePrice: 30_000,
    ...fields,
  });

export const orderByBank = (school: School, token: string, packageId: string, languages = ['ko']) =>
  school.api('POST /orders', { packageId, languages, method: 'bank' }, token);

/** What a banking app would read from this PNG. */
export async function scan(page: Page, png: Buffer) {
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return { pixels: data, width: image.width, height: image.height };
  }, png.toString('base64'));
  const fields = fieldsOf(jsQR(pixels, width, height)!.data);
  const account = fieldsOf(fieldsOf(fields['38'])['01']);
  return {
    bankBin: account['00'],
    accountNumber: account['01'],
    amount: Number(fields['54']),
    note: fieldsOf(fields['62'])['08'],
  };
}

/** EMV's fields: a tag of two digits, a length of two, and the value. */
function fieldsOf(text: string): Record<string, string> {
  if (!text) return {};
  const end = 4 + Number(text.slice(2, 4));
  return { [text.slice(0, 2)]: text.slice(4, end), ...fieldsOf(text.slice(end)) };
}
