import { numberToHangul, susa } from 'es-hangul';

const NATIVE_COUNTERS =
  /^(시간|시(?!즌)|개(?!월|국)|명|살|마리|잔|병|그릇|사람|송이|켤레|벌|번째|달(?!러)|군데|가지)/;
const SINO_COUNTERS =
  /^(월|년|일|초|원|층|호|개월|주일|학년|인분|교시|달러|킬로|미터|퍼센트|만|천|백|억)/;
const MONTHS: Record<number, string> = { 6: '유', 10: '시' };
const MOST_READINGS = 64;

function digitByDigit(digits: string): string[] {
  return ['공', '영'].map((zero) =>
    digits.replace(/\d/g, (digit) => (digit === '0' ? zero : numberToHangul(Number(digit)))),
  );
}

/** How a number may be said before what follows it. Hours take native numerals, minutes Sino-Korean. */
function readingsOf(digits: string, following: string): string[] {
  const number = Number(digits);
  if (digits.length > 12 || /^0./.test(digits)) return digitByDigit(digits);
  const month = following.startsWith('월') ? MONTHS[number] : undefined;
  if (month) return [month];
  if (number === 1 && following.startsWith('번째')) return ['첫'];
  if (number === 1 && /^[만천백]/.test(following)) return ['', '일'];

  const full = numberToHangul(number);
  const sino = [...new Set([full.replace(/^일만/, '만'), full])];
  if (number < 1 || number > 99) return following ? sino : [...sino, ...digitByDigit(digits)];
  if (NATIVE_COUNTERS.test(following))
    return number > 20 ? [susa(number, true), ...sino] : [susa(number, true)];
  return SINO_COUNTERS.test(following)
    ? sino
    : [...new Set([...sino, susa(number, true), susa(number)])];
}

/** The ways to say a text whose numbers are in digits, as a speech recogniser writes them. */
export function spellOutNumbers(text: string): string[] {
  const pieces = text
    .replace(/(\d),(?=\d{3})/g, '$1')
    .replace(/\b(\d\d?):00\b/g, '$1시')
    .replace(/\b(\d\d?):0?(\d\d?)\b/g, '$1시 $2분')
    .replace(/(\d)\.(?=\d)/g, '$1점')
    .replaceAll('%', '퍼센트')
    .split(/(\d+)/);
  return pieces.reduce(
    (starts, piece, at) => {
      const readings = at % 2 === 1 ? readingsOf(piece, pieces[at + 1]?.trim() ?? '') : [piece];
      return starts
        .flatMap((start) => readings.map((reading) => start + reading))
        .slice(0, MOST_READINGS);
    },
    [''],
  );
}
