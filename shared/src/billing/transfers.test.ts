import { expect, test } from 'vitest';
import { codesIn } from './order-code';
import { vietQr } from './viet-qr';

// Published payloads. Their accounts may be real, so they are for this test only.
test.each([
  [
    { bankBin: '970416', accountNumber: '257678859' },
    '00020101021138530010A0000007270123000697041601092576788590208QRIBFTTA53037045802VN6304AE9F',
  ],
  [
    { bankBin: '970416', accountNumber: '257678859', amount: 10_000, note: 'Chuyen tien' },
    '00020101021238530010A0000007270123000697041601092576788590208QRIBFTTA53037045405100005802VN62150811Chuyen tien630453E6',
  ],
  [
    {
      bankBin: '970415',
      accountNumber: '113366668888',
      amount: 79_000,
      note: 'Ung Ho Quy Vac Xin',
    },
    '00020101021238560010A0000007270126000697041501121133666688880208QRIBFTTA53037045405790005802VN62220818Ung Ho Quy Vac Xin63043ACF',
  ],
  [
    {
      bankBin: '970403',
      accountNumber: '0011012345678',
      amount: 180_000,
      note: 'thanh toan don hang',
      billNumber: 'NPS6869',
    },
    '00020101021238570010A00000072701270006970403011300110123456780208QRIBFTTA530370454061800005802VN62340107NPS68690819thanh toan don hang63042E2E',
  ],
  [
    { bankBin: '970454', accountNumber: '99ZP24009M07248267' },
    '00020101021138620010A00000072701320006970454011899ZP24009M072482670208QRIBFTTA53037045802VN6304073C',
  ],
])('VietQR vector %#', (transfer, payload) => {
  expect(vietQr(transfer)).toBe(payload);
});

test.each([
  { bankBin: '97' },
  { accountNumber: '' },
  { amount: 1.5 },
  { amount: -1 },
  { note: 'Học phí' },
  { note: 'A'.repeat(26) },
])('no VietQR is made with %j', (fault) => {
  expect(() => vietQr({ bankBin: '970436', accountNumber: '0011', ...fault })).toThrow(RangeError);
});

test.each([
  'MBVCB.120000.400001.HG7Q2M9XA4.CT tu 0451000000002 TRAN THI B toi 0011000000001',
  'CT DEN:552T11AA MBVCB.120000.400001.HG7Q2M9XA4 .CT tu 0451000000002',
  'HG7Q2M9XA4 FT27060000000002   Ma giao dich  Trace112233',
  'QR   HG7Q2M9XA4- Ma GD ACSP/ 9z112233',
  '80000000002-HG7Q2M9XA4-CHUYEN TIEN-MOMO80000000002MOMO',
  'hoc phi hg7q2m9xa4',
  'HG_7Q2M-9XA4',
  'Tran Thi B HG7Q2M9  XA4 thang 3',
  'ＨＧ７Ｑ２Ｍ９ＸＡ４',
  'THANH GUI HG7Q2M9XA4',
  'HG HG7Q2M9XA4',
])('the code is found in "%s"', (note) => {
  expect(codesIn(note)).toContain('HG7Q2M9XA4');
});

test('a note with a cut code, or none, gives none', () => {
  expect([codesIn('HG7Q2M9XA'), codesIn('chuyen tien hoc')]).toEqual([[], []]);
});
