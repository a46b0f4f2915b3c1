name:
  vi: Làm gì, ở đâu
  en: Actions and places
  ko: 동작과 장소
description:
  vi: Chia động từ ở hiện tại và nói bạn đi đâu, làm gì, ở đâu.
  en: Put verbs in the present tense and say where you go and what you do there.
  ko: 어디에 가는지, 어디에서 무엇을 하는지 말합니다.
points:
  - title: -아요/어요
    meaning:
      vi: Đuôi câu lịch sự thông dụng ở thì hiện tại, dùng cho động từ và tính từ.
      en: The everyday polite ending of verbs and adjectives in the present tense.
    usage:
      vi: |
        Bỏ 다 để lấy gốc từ. Nguyên âm cuối của gốc là ㅏ hoặc ㅗ thì thêm 아요 (살아요), còn lại thêm 어요 (먹어요); 하다 thành 해요.
        Hai nguyên âm gặp nhau thường nhập lại: 가요, 와요, 마셔요, 배워요. Cần nhớ riêng: 듣다 → 들어요, 쓰다 → 써요, 모르다 → 몰라요.
        Động từ tiếng Việt không đổi dạng, còn động từ tiếng Hàn phải có đuôi mới thành câu. Tùy ngữ điệu, cùng một dạng có thể là câu kể, câu hỏi hay lời rủ.
      en: |
        Drop 다 to get the stem. If its last vowel is ㅏ or ㅗ, add 아요 (살아요); otherwise add 어요 (먹어요). 하다 becomes 해요.
        Vowels that meet usually merge: 가요, 와요, 마셔요, 배워요. Learn these separately: 듣다 → 들어요, 쓰다 → 써요, 모르다 → 몰라요.
        The one form covers “I eat”, “she is eating” and, with a rising voice, “do you eat?”
    mistake:
      vi: 'Chỉ thêm 요 vào gốc từ: ✗ 먹요, ✗ 마시요 → 먹어요, 마셔요.'
      en: 'Adding only 요 to the stem: ✗ 먹요, ✗ 마시요 → 먹어요, 마셔요.'
    examples:
      - ko: 란 씨는 기숙사에 [살아요].
        vi: Lan sống ở ký túc xá.
        en: Lan lives in a hall of residence.
      - ko: 우리 아버지는 신문을 [읽어요].
        vi: Bố tôi đọc báo.
        en: My father reads the newspaper.
        accepted:
          - 읽으세요
          - 봐요
      - ko: 투안 씨는 공장에서 [일해요].
        vi: Anh Tuấn làm việc ở nhà máy.
        en: Tuấn works in a factory.
      - ko: 저는 한국 노래를 [들어요].
        vi: Tôi nghe bài hát Hàn Quốc.
        en: I listen to Korean songs.
  - title: 을/를
    meaning:
      vi: Đánh dấu tân ngữ, tức người hay vật mà hành động hướng tới.
      en: 'Marks the object: the person or thing that the action is done to.'
    usage:
      vi: |
        Sau phụ âm dùng 을 (책을), sau nguyên âm dùng 를 (커피를).
        Tiếng Việt nói “tôi đọc sách”, tiếng Hàn nói theo thứ tự “tôi – sách – đọc”: 저는 책을 읽어요. Trong câu nói ngắn có thể lược 을/를, nhưng khi viết thì nên giữ.
      en: |
        Use 을 after a consonant (책을) and 를 after a vowel (커피를).
        English shows the object by putting it after the verb; Korean marks it and puts it before. Some verbs that need a preposition in English take a plain object: 친구를 기다려요 (wait for), 음악을 들어요 (listen to).
    mistake:
      vi: 'Đặt tân ngữ sau động từ như tiếng Việt: ✗ 저는 먹어요 밥을 → 저는 밥을 먹어요.'
      en: 'Keeping English word order: ✗ 저는 먹어요 밥을 → 저는 밥을 먹어요.'
    examples:
      - ko: 동생이 빵[을] 먹어요.
        vi: Em tôi ăn bánh mì.
        en: My younger brother is eating bread.
        accepted:
          - 빵을 동생이 먹어요.
      - ko: 저는 한국어[를] 배워요.
        vi: Tôi học tiếng Hàn.
        en: I am learning Korean.
      - ko: 학생들이 선생님[을] 기다려요.
        vi: Các học sinh đang đợi cô giáo.
        en: The students are waiting for the teacher.
        accepted:
          - 선생님을 학생들이 기다려요.
      - ko: 할머니가 편지[를] 써요.
        vi: Bà tôi viết thư.
        en: My grandmother is writing a letter.
        accepted:
          - 편지를 할머니가 써요.
  - title: 에 (장소)
    pattern: N에
    meaning:
      vi: Chỉ nơi đến (“đến”, “vào”) hoặc nơi có người, có vật (“ở”).
      en: Marks where someone is going (“to”) or where something is (“at”, “in”).
    usage:
      vi: |
        Gắn 에 sau danh từ chỉ nơi chốn. Với 가다, 오다, 앉다, nó chỉ điểm đến; với 있다, 없다, nó chỉ vị trí.
        Tiếng Việt nói “đi chợ” mà không cần giới từ, còn câu tiếng Hàn đầy đủ có 에: 시장에 가요. Sau 여기, 거기, 저기 và 어디, người Hàn hay lược 에.
      en: |
        Add 에 to a place. With 가다, 오다 and 앉다 it marks where you end up; with 있다 and 없다 it marks where something is.
        It follows the noun, where “to” and “at” come before. Even “go home” takes it: 집에 가요. It is often dropped after 여기, 거기, 저기 and 어디.
    mistake:
      vi: 'Cứ thấy “ở” là dùng 에서: ✗ 책이 가방에서 있어요 → 책이 가방에 있어요.'
      en: 'Using 에서 for where a thing is: ✗ 책이 가방에서 있어요 → 책이 가방에 있어요.'
    examples:
      - ko: 어머니는 시장[에] 가요.
        vi: Mẹ tôi đi chợ.
        en: My mother is going to the market.
        accepted:
          - 으로
          - 을
      - ko: 민수 씨는 지금 도서관[에] 있어요.
        vi: Bây giờ Minsu đang ở thư viện.
        en: Minsu is in the library now.
        accepted:
          - 지금 민수 씨는 도서관에 있어요.
      - ko: 친구가 우리 집[에] 와요.
        vi: Bạn tôi đến nhà tôi.
        en: A friend is coming to my house.
        accepted:
          - 으로
          - 우리 집에 친구가 와요.
      - ko: 교실[에] 시계가 없어요.
        vi: Trong lớp học không có đồng hồ.
        en: There is no clock in the classroom.
        accepted:
          - 에는
          - 시계가 교실에 없어요.
  - title: 에서
    meaning:
      vi: '“Ở”, “tại”: nơi diễn ra hành động. Cũng có nghĩa “từ” một nơi nào đó.'
      en: “At” or “in”, for the place where something is done. It also means “from” a place.
    usage:
      vi: |
        Gắn 에서 sau nơi chốn khi bạn làm gì ở đó: ăn, học, làm việc, gặp bạn. Với 오다, nó chỉ nơi xuất phát: 베트남에서 왔어요.
        Chữ “ở” ứng với hai tiểu từ, nên hãy nhìn động từ: chỉ có mặt thì 집에 있어요, có hoạt động thì 집에서 쉬어요. Riêng 살다 dùng được với cả hai.
      en: |
        Add 에서 to the place where you eat, study, work or meet. With 오다 it marks the starting point: 베트남에서 왔어요.
        English says “at home” either way, so let the verb decide: 집에 있어요 for being there, 집에서 쉬어요 for doing something there. 살다 takes both.
    mistake:
      vi: 'Dùng 에 cho nơi diễn ra hành động: ✗ 식당에 밥을 먹어요 → 식당에서 밥을 먹어요.'
      en: 'Using 에 for the scene of an action: ✗ 식당에 밥을 먹어요 → 식당에서 밥을 먹어요.'
    examples:
      - ko: 지영 씨는 은행[에서] 일해요.
        vi: Chị Jiyeong làm việc ở ngân hàng.
        en: Jiyeong works at a bank.
      - ko: 아이들이 공원[에서] 놀아요.
        vi: Bọn trẻ chơi ở công viên.
        en: The children are playing in the park.
        accepted:
          - 공원에서 아이들이 놀아요.
      - ko: 어디[에서] 친구를 만나요?
        vi: Anh gặp bạn ở đâu?
        en: Where are you meeting your friend?
        accepted:
          - 서
          - 친구를 어디에서 만나요?
      - ko: 저는 베트남[에서] 왔어요.
        vi: Tôi đến từ Việt Nam.
        en: I come from Vietnam.
