import { expect, test } from 'vitest';
import { spokenScript } from './script';

test.each([
  ['여자: 어디에 가요?\n남자: 학교에 가요.', '어디에 가요? 학교에 가요.'],
  ['남 : 네\n\n여1：<u>아니요</u>', '네. 아니요.'],
  ['남자: 가요? 여자(웃으며): 네.', '가요? 네.'],
  ['오전 9:30에 만나요.', '오전 9:30에 만나요.'],
  ['여자:10시에 와요.', '10시에 와요.'],
  ['A: Hello.\nWoman 2: Hi!', 'Hello. Hi!'],
])('%j is read as %j', (script, said) => expect(spokenScript(script)).toBe(said));
