import { koreanPattern, signatureOf } from './pieces';

/** Patterns on one line can often fill the same blank with much the same sense. */
const FAMILIES = `
  -아/어서, -(으)니까, -기 때문에, -느라고, -(으)므로, -고, -고 나서, -(으)ㄴ 후에, -(으)ㄴ 다음에, -자마자, -(으)ㄴ/는데, -지만, -(으)나, -아/어도, -(으)면서, -(으)며, -다가, -는 동안, -(으)ㄹ 때, -(으)면
  -(으)러 가다/오다, -(으)려고, -기 위해, -도록, -게, -(으)려면
  -고 싶다, -(으)ㄹ래요, -(으)면 좋겠다, -(으)ㄹ 거예요, -(으)ㄹ게요, -(으)려고 하다, -기로 하다, -겠-, -(으)ㄴ/는/(으)ㄹ 것 같다, -(으)ㄹ까요, -(으)ㅂ시다
  -(으)ㄹ 수 있다/없다, -(으)ㄹ 줄 알다/모르다, -아/어도 되다, -지 못하다, -지 않다, -(으)면 안 되다, -지 마세요
  -(으)세요, -아/어 주다, -아/어 보다, -(으)ㄴ 적이 있다/없다, -아/어야 되다/하다
  -고 있다, -아/어 있다, -는 중이다
  -기 전에
  -거나`;

let families: Set<string>[] | undefined;

/** The families of meaning that a Korean pattern belongs to. Empty if it is not one of those listed. */
export function familiesOf(signatures: string[]): number[] {
  families ??= FAMILIES.trim()
    .split('\n')
    .map((line) => new Set(line.split(',').flatMap(koreanPattern).map(signatureOf)));
  return families.flatMap((family, at) => (signatures.some((one) => family.has(one)) ? at : []));
}
