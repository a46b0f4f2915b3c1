name:
  vi: Giới thiệu bản thân
  en: Introducing yourself
  ko: 자기소개
description:
  vi: Nói bạn là ai, là người nước nào, làm nghề gì và đính chính khi người khác nhầm.
  en: Say who you are, where you are from and what you do, and put it right when someone is mistaken.
  ko: 이름, 국적, 직업을 말하고 상대방이 잘못 안 것을 바로잡습니다.
free: true
points:
  - title: 이에요/예요
    pattern: N이에요/예요
    meaning:
      vi: “Là”. Cho biết ai là ai, cái gì là cái gì, theo lối nói lịch sự hằng ngày.
      en: “Am”, “is” or “are” with a noun, in everyday polite speech.
    usage:
      vi: |
        Danh từ có phụ âm cuối (patchim) thì thêm 이에요: 학생이에요. Danh từ kết thúc bằng nguyên âm thì thêm 예요: 의사예요.
        Trong tiếng Việt, “là” đứng trước danh từ; 이에요/예요 thì đứng sau, viết liền với danh từ và kết thúc câu. Muốn hỏi, bạn giữ nguyên câu và lên giọng ở cuối: 학생이에요?
      en: |
        Add 이에요 to a noun that ends in a consonant (학생이에요) and 예요 to one that ends in a vowel (의사예요).
        Unlike “to be”, it comes last and is the same for I, you and they. A question keeps the same word order: just raise your voice at the end, 학생이에요?
    mistake:
      vi: 'Viết nhầm 예 và 에 vì nghe gần giống nhau: ✗ 학생이예요 → 학생이에요; ✗ 의사에요 → 의사예요.'
      en: '예 and 에 sound alike here and get swapped in writing: ✗ 학생이예요 → 학생이에요; ✗ 의사에요 → 의사예요.'
    examples:
      - ko: 저는 베트남 사람[이에요].
        vi: Tôi là người Việt Nam.
        en: I am Vietnamese.
        accepted:
          - 입니다
      - ko: 민수 씨는 우리 반 친구[예요].
        vi: Minsu là bạn cùng lớp với chúng tôi.
        en: Minsu is our classmate.
        accepted:
          - 입니다
      - ko: 지영 씨는 회사원[이에요]?
        vi: Chị Jiyeong là nhân viên công ty phải không?
        en: Is Jiyeong an office worker?
        accepted:
          - 입니까
      - ko: 제 고향은 하노이[예요].
        vi: Quê tôi ở Hà Nội.
        en: My home town is Hanoi.
        accepted:
          - 입니다
  - title: 은/는
    meaning:
      vi: Đánh dấu chủ đề, tức người hay vật mà câu đang nói tới. Cũng dùng để đối chiếu hai đối tượng.
      en: 'Marks the topic: the person or thing that the sentence is about. It also sets two things in contrast.'
    usage:
      vi: |
        Sau phụ âm dùng 은 (선생님은), sau nguyên âm dùng 는 (저는). Tiểu từ luôn viết liền với từ đứng trước.
        은/는 gần với chữ “thì” trong “tôi thì đi học, còn anh ấy thì đi làm”, nhưng được dùng nhiều hơn hẳn và thường không cần dịch. Hãy dùng nó khi tự giới thiệu hoặc khi chuyển sang nói về người khác.
      en: |
        Use 은 after a consonant (선생님은) and 는 after a vowel (저는), with no space before it.
        Think of it as a very light “as for”: it names the topic, and the news comes after. English usually leaves it untranslated. Use it to introduce yourself or to turn the talk to someone else.
    mistake:
      vi: 'Tưởng 은/는 nghĩa là “là” nên bỏ mất đuôi câu: ✗ 저는 학생. → 저는 학생이에요.'
      en: 'It sits where English puts “am”, but it is not a verb: ✗ 저는 학생. → 저는 학생이에요.'
    examples:
      - ko: 안녕하세요? 저[는] 란이에요.
        vi: Xin chào, tôi là Lan.
        en: Hello, I am Lan.
      - ko: 제 이름[은] 투안이에요.
        vi: Tên tôi là Tuấn.
        en: My name is Tuấn.
      - ko: 저는 학생이에요. 지영 씨[는] 회사원이에요.
        vi: Tôi là học sinh. Còn chị Jiyeong là nhân viên công ty.
        en: I am a student. As for Jiyeong, she is an office worker.
      - ko: 김 선생님[은] 한국 사람이에요.
        vi: Cô Kim là người Hàn Quốc.
        en: Ms Kim, the teacher, is Korean.
        accepted:
          - 이
          - 께서는
  - title: 입니다/입니까
    pattern: N입니다/입니까
    meaning:
      vi: “Là” và “có phải là… không?” theo lối nói trang trọng.
      en: '“Am”, “is” or “are” in formal speech: 입니다 states and 입니까 asks.'
    usage:
      vi: |
        Gắn 입니다 vào danh từ để kể, 입니까 để hỏi. Danh từ có patchim hay không cũng dùng như nhau: 학생입니다, 의사입니다. Đọc là [임니다], [임니까].
        Nghĩa giống 이에요/예요 nhưng trang trọng hơn, hợp khi phỏng vấn, phát biểu hay chào hỏi ngày đầu đi làm. Tiếng Việt tỏ ý lễ phép bằng “thưa”, “ạ” và cách xưng hô; tiếng Hàn còn đổi cả đuôi câu.
      en: |
        Add 입니다 to any noun for a statement and 입니까 for a question: 학생입니다, 의사입니까? They are said [임니다] and [임니까].
        The meaning is that of 이에요/예요. English sounds formal by choosing other words; Korean changes the ending. Use this one in interviews, in speeches and on your first day at work.
    mistake:
      vi: 'Viết tách ra như một từ riêng: ✗ 학생 입니다 → 학생입니다.'
      en: 'It is not a separate word like “is”: ✗ 학생 입니다 → 학생입니다.'
    examples:
      - ko: 처음 뵙겠습니다. 저는 투안[입니다].
        vi: Rất hân hạnh được gặp anh. Tôi là Tuấn. (trang trọng)
        en: How do you do? I am Tuấn. (formal)
      - ko: 란 씨는 대학생[입니까]?
        vi: Chị Lan có phải là sinh viên không ạ? (trang trọng)
        en: Are you a university student, Lan? (formal)
      - ko: 제 직업은 요리사[입니다].
        vi: Tôi làm nghề đầu bếp. (trang trọng)
        en: I am a cook by profession. (formal)
      - ko: 어느 나라 사람[입니까]?
        vi: Anh là người nước nào ạ? (trang trọng)
        en: Which country are you from? (formal)
        accepted:
          - 이십니까
  - title: 이/가 아니에요
    pattern: 이/가 아니다
    meaning:
      vi: “Không phải là”. Dạng phủ định của 이에요/예요.
      en: '“Am not”, “is not” or “are not” with a noun: the negative of 이에요/예요.'
    usage:
      vi: |
        Sau phụ âm dùng 이 아니에요 (학생이 아니에요), sau nguyên âm dùng 가 아니에요 (의사가 아니에요). Dạng trang trọng là 이/가 아닙니다.
        Giống “không phải là”, mẫu này chỉ đi với danh từ, nhưng danh từ đứng trước. Khi nói, người Hàn hay lược 이/가. Đừng lẫn với 아니요, là tiếng “không” để trả lời câu hỏi.
      en: |
        Use 이 아니에요 after a consonant (학생이 아니에요) and 가 아니에요 after a vowel (의사가 아니에요). The formal form is 이/가 아닙니다.
        English adds “not” to the same verb, but Korean swaps in another word, 아니다. In speech 이/가 is often dropped. The answer “no” is a different word, 아니요.
    mistake:
      vi: 'Viết 예요 vì thấy 아니 kết thúc bằng nguyên âm: ✗ 의사가 아니예요 → 의사가 아니에요.'
      en: '아니 ends in a vowel, yet it never takes 예요: ✗ 의사가 아니예요 → 의사가 아니에요.'
    examples:
      - ko: 저는 중국 사람[이 아니에요].
        vi: Tôi không phải là người Trung Quốc.
        en: I am not Chinese.
        accepted:
          - 이 아닙니다
      - ko: 민수 씨는 가수[가 아니에요].
        vi: Minsu không phải là ca sĩ.
        en: Minsu is not a singer.
        accepted:
          - 가 아닙니다
      - ko: 아니요, 저는 공무원[이 아닙니다].
        vi: Dạ không, tôi không phải là công chức. (trang trọng)
        en: No, I am not a civil servant. (formal)
      - ko: 제 고향은 서울[이 아니에요].
        vi: Quê tôi không phải là Seoul.
        en: My home town is not Seoul.
        accepted:
          - 이 아닙니다
